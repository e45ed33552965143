site-banned-title = Tu cuenta está suspendida
site-banned-meaning = La administración de este sitio suspendió tu cuenta. Un bot juega tus partidas en curso, y no recibes notificaciones. No se ha borrado nada: si se levanta la suspensión, lo recuperas todo.
site-banned-appeal = Si crees que es un error, escribe a la administración.
site-banned-contact = Su dirección está en el aviso legal.

site-report-open = Denunciar a alguien
site-report-who = ¿A quién?
site-report-what = ¿Qué pasó?
site-report-sent = Solo lo lee la administración de este sitio, junto con tu nombre y los últimos mensajes de esa persona en el chat de esta partida.
site-report-send = Enviar denuncia
site-report-thanks = Gracias. La administración tiene tu denuncia, y a esa persona no se le avisa.
site-report-close = Cerrar
site-report-too-many = La administración aún no ha visto tus denuncias anteriores. Espera a que lo haga.

site-links-imprint = Aviso legal
site-links-privacy = Privacidad
