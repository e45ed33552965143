load-retry = Réessayer
