people-own-machine = Solo este equipo puede abrir esta dirección. Para otros dispositivos, inicia el servidor con HOST=0.0.0.0.
people-open-instead = Solo este equipo puede abrir esta dirección. Los demás dispositivos necesitan esta otra:

people-blocks-title = Personas bloqueadas
people-blocks-open = Bloquear a alguien
people-blocks-effect = Una persona bloqueada no puede invitarte, darte un toque ni unirse a tus mesas, y no recibes su chat. No se le avisa.
people-blocks-none = No has bloqueado a nadie.
people-blocks-nobody = No hay nadie a quien bloquear.
people-blocks-block = Bloquear
people-blocks-unblock = Desbloquear
people-blocks-done = Listo
people-gone = { $name } (se fue)

people-guests-people = Invitar a gente que conoces
people-guests-bots = Invitar al bot de otra persona
people-guests-more = Ver todo
people-guests-effect = A cada cual se le reserva un asiento y se le avisa. El resto puede unirse con el enlace.
