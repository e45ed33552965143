local-title = Jugar en este dispositivo
local-offer = Jugar sin conexión
local-about = Juega contra bots, o pasa este dispositivo de mano en mano. No hace falta cuenta ni conexión, y no hay reloj.
local-people = Personas en este dispositivo
local-name = Nombre { $number }
local-person = Persona { $number }
local-start = Empezar

local-cover-pass = Pásale el dispositivo a { $name }
local-cover-show = Soy { $name }: ver mis cartas

local-list-title = En este dispositivo
local-delete = Eliminar
local-delete-question = ¿Eliminar esta partida?
local-delete-effect = Solo está guardada en este navegador, así que no se podrá recuperar.

local-missing = Esta partida no está en este navegador. Se eliminó, o se empezó en otro dispositivo.
local-unreadable = No se puede abrir esta partida. Está dañada, o necesita una versión más reciente de la página.
local-not-kept = El almacenamiento de este navegador está lleno o bloqueado, así que perderás la partida si recargas o cierras la página. Elimina partidas antiguas en la página de inicio, o permite que este sitio guarde datos.
