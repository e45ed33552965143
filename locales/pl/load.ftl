load-retry = Spróbuj ponownie
