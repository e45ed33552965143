load-retry = Reintentar
