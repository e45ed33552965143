waiting-room-host-title = ¿Ya no quieres esperar?
waiting-room-host-fill = Llenar con bots
waiting-room-host-start = Empezar ya
waiting-room-host-without = Con «Empezar ya» se juega sin los asientos libres.
waiting-room-host-too-few = Con tres asientos ocupados, también podrás empezar sin el resto.
waiting-room-host-cancel = Cancelar partida
waiting-room-host-question = ¿Cancelar esta partida?
waiting-room-host-effect = Termina para toda la mesa.

waiting-room-scan = Escanea este código para unirte

waiting-room-take-seat-played-before = ¿Ya has jugado aquí? <link>Inicia sesión</link>. Si no, este navegador ocupará otro asiento con una cuenta nueva.
waiting-room-take-seat-invited = { $host } te invita a una partida
waiting-room-take-seat-take = Tomar asiento

waiting-room-title = Esperando a más gente
waiting-room-seated = Asientos ocupados: { $taken } de { $seats }
waiting-room-link = Enlace de invitación
waiting-room-send = Envíaselo a tus amistades.
waiting-room-renew = Cambiar el enlace
waiting-room-renew-question = ¿Cambiar el enlace de invitación?
waiting-room-renew-effect = El enlace anterior dejará de funcionar. Quien ya tiene asiento lo conserva.
waiting-room-renewed = Este enlace es nuevo, y el anterior ya no funciona. Envíaselo de nuevo a quienes faltan.
waiting-room-starts = La partida empieza cuando se ocupe el último asiento.
waiting-room-leave = Salir
waiting-room-full = Los asientos libres están reservados para personas invitadas.
waiting-room-declined = Invitación rechazada por { $who }.

waiting-room-seat-open = Libre
waiting-room-seat-held = Reservado
waiting-room-seat-held-for = Esperando a { $who }
waiting-room-seat-held-for-me = Reservado para ti
waiting-room-seat-host = invita
waiting-room-seat-you = tú
waiting-room-seat-free = Quitar
waiting-room-seat-question = ¿Liberar el asiento de { $who }?
waiting-room-seat-effect = Esta persona no podrá volver a sentarse aquí, y alguien más podrá ocupar su asiento.
waiting-room-seat-effect-bot = Así alguien más podrá ocupar el asiento.
waiting-room-seat-new-link = También se cambia el enlace de invitación, así que tendrás que enviarlo de nuevo.
waiting-room-seat-open-link = La mesa no es privada, así que aún podrá mirar, o volver con otro nombre.
