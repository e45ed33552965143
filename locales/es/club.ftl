club-failure-not-found = Este club no existe, o necesitas su enlace de invitación actual. Pídeselo a sus responsables.
club-failure-removed = Ya no eres miembro de este club. Sus responsables te dieron de baja.
club-failure-too-few-players = Una temporada necesita tres personas.

club-link-label = Ir al club

club-page-title = Club
club-page-member = ¿Eres miembro? <link>Inicia sesión</link>
club-page-waiting = Ya estás en el club. Cuando sus responsables inicien una temporada, tu mesa aparecerá aquí y entre tus partidas.
club-page-inherited = Ahora eres responsable de este club, porque no queda nadie más que lo dirija.
club-page-accept = Entendido

club-list-title = Clubes
club-list-make = Crear un club
club-list-pitch = Un club es un grupo de 3 a 200 personas que no deja de jugar. Compartes un enlace e inicias una temporada. Las mesas se abren solas, jornada tras jornada, y la clasificación se calcula sola.
club-list-name = Nombre del club
club-list-create = Crear club
club-list-at-limit = Ya estás en el máximo de clubes permitido. Sal de uno primero.

club-invite-title = Invitar a miembros
club-invite-link = Enlace de invitación
club-invite-code = El enlace de invitación como código QR
club-invite-hint = Quien tenga el enlace puede ver el club y unirse.
club-invite-renew = Cambiar el enlace
club-invite-question = ¿Cambiar el enlace de invitación?
club-invite-consequence = El enlace anterior y su código QR dejarán de funcionar. Quienes ya se unieron se quedan.

club-join-title = Te invitan a este club
club-join = Unirme al club
club-join-later = Hay una temporada en curso. Jugarás a partir de la siguiente.
club-join-at-limit = El club está lleno, o ya estás en el máximo de clubes permitido.

club-members-title = Miembros ({ $count })
club-members-you = tú
club-members-organiser = responsable
club-members-bot = bot
club-members-manage = Gestionar miembros
club-members-done = Listo
club-members-promote = Hacer responsable
club-members-demote = Quitar el cargo
club-members-remove = Expulsar
club-members-remove-question = ¿Expulsar a { $name }?
club-members-removed = No podrá volver a unirse a este club. Su partida en curso continúa, y después ya no tendrá asiento.
club-members-renew = Cambiar también el enlace de invitación, que ya conoce
club-members-leave = Salir del club
club-members-leave-question = ¿Salir de este club?
club-members-left = Tu partida en curso continúa, y después ya no tendrás asiento. Puedes volver con el enlace de invitación.
club-members-heir = Quien lleve más tiempo en el club pasa a ser responsable.
club-members-last = No queda nadie más, así que se borrarán el club y su clasificación.

club-mine-title = Mis clubes
club-mine-inherited = Ahora lo diriges tú
club-mine-members =
    { $count ->
        [one] { $count } miembro
        [many] { $count } de miembros
       *[other] { $count } miembros
    }
