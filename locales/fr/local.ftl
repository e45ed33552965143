local-title = Jouer sur cet appareil
local-offer = Jouer hors ligne
local-about = Joue contre des bots, ou fais circuler cet appareil. Pas besoin de compte ni de réseau, et pas de chrono.
local-people = Personnes sur cet appareil
local-name = Pseudo { $number }
local-person = Personne { $number }
local-start = Commencer

local-cover-pass = Passe l’appareil à { $name }
local-cover-show = Je suis { $name } : voir mes cartes

local-list-title = Sur cet appareil
local-delete = Supprimer
local-delete-question = Supprimer cette partie ?
local-delete-effect = Elle n’est enregistrée que dans ce navigateur, et ne pourra donc pas être récupérée.

local-missing = Cette partie n’est pas dans ce navigateur. Elle a été supprimée, ou commencée sur un autre appareil.
local-unreadable = Impossible d’ouvrir cette partie. Elle est endommagée, ou demande une version plus récente de la page.
local-not-kept = Le stockage de ce navigateur est plein ou bloqué : ta partie sera perdue si tu recharges ou fermes la page. Supprime d’anciennes parties sur la page d’accueil, ou autorise ce site à enregistrer des données.
