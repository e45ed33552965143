new-game-bot-level = Poziom botów

new-game-title = Nowa partia
new-game-name = Tytuł, jeśli chcesz
new-game-pace = Długość
new-game-seats = Miejsca
new-game-bots = W tym boty
new-game-visibility = Kto może dołączyć
new-game-unlisted-name = Przez link
new-game-unlisted-hint = Kto ma link, może dołączyć i oglądać.
new-game-public-name = Publiczna
new-game-public-hint = Widoczna też wśród otwartych stołów.
new-game-private-name = Prywatna
new-game-private-hint = Tylko z twoim tajnym zaproszeniem.
new-game-more = Więcej opcji
new-game-seed = Ziarno losowania, do partii treningowej
new-game-seed-hint = To samo ziarno daje te same rozdania. Taka partia nie może być publiczna.
new-game-create = Utwórz partię

new-game-estimate = Około { $withOrders } dni ze stałymi poleceniami, { $byHand } bez nich.
new-game-preset-full-name = Pełna partia
new-game-preset-full-terms = 3 punkty, do 2 dni na ruch.
new-game-preset-onePoint-name = Jeden punkt
new-game-preset-onePoint-terms = Do 2 dni na ruch. Przy czterech lub pięciu osobach wygrana jest prawie zawsze wspólna.
new-game-preset-room-name = W jednym pokoju
new-game-preset-room-terms = Dołączacie kodem QR i oglądacie na telewizorze. 3 punkty, a zegar nikogo nie pogania.
new-game-preset-live-name = Na żywo
new-game-preset-live-terms = Około 15 minut, za jednym razem. 3 punkty, minuta na ruch.
