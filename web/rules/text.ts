import { words } from "../shell/language.ts";

export const text = words(
  {
    title: "How to play",
    row: "The row",
    hand: "Your hand",
    fits: "You can play",
    before: "Before",
    after: "After",
    taken: "You keep",
    given: "You are given",
    helper: "The helper's hand",
    goal: {
      title: "The goal",
      paragraphs: [
        "Three to five players build one rising row of cards. Whoever gets stuck calls on a neighbour for help. If the neighbour has no card that fits, the rest of the table scores. Three points win.",
      ],
    },
    goalCaption:
      "Each value beats the one before. A sixth card completes the row: it is cleared, and a new one begins.",
    turn: {
      title: "Your turn",
      paragraphs: [
        "You hold four cards. Play one, then draw one; you cannot pass. A number goes at the end of the row, and must be higher than the last value. Any number can begin an empty row.",
        "Each round opens by itself, with the lowest number that anyone was dealt. The first round goes clockwise, and the direction changes with every round.",
      ],
    },
    turnCaption: "After a 6, only the 7 and the 10 fit.",
    specials: {
      title: "The special cards",
      paragraphs: [
        "There are seven of each. The other 77 cards are numbers, and high ones are common: two 1s, three 2s, and so on up to twelve 11s.",
      ],
    },
    x: "Goes directly after any card in the row, and counts one more than that card. The row must still rise, and 11 is the limit. On an empty row it is a 1.",
    xCaption: "The X fits after the 4, as a 5, or after the 8, as a 9. After the 3 there is no room.",
    switch:
      "Trades a number or an X from your hand for a card in the row, which you keep. The row must still rise; trading equal values is fine.",
    switchCaption: "With the Switch you lay your 6, and take the 11.",
    zap: "Throws away the last card of the row. It cannot be played on an empty row.",
    zapCaption: "The 10 is gone, and the Zap with it.",
    no: "Can always be played. It stays in front of you, and nobody can ask you for help. When your turn next comes, you miss it and the No! is discarded.",
    help: {
      title: "Asking for help",
      paragraphs: [
        "If you cannot play any card, the player before you is asked for help. If that player shows a No!, the call goes further back.",
      ],
    },
    helpSteps: [
      "The helper gives you a card that you can play, and may not refuse.",
      "You give back one of your own four. If you were given a Switch, keep a card that it works with.",
      "You play the card that you were given, and draw.",
    ],
    helpCaption: "Nothing of yours beats the 9, but the 11 does. Only you two see the cards change hands.",
    scoring: {
      title: "Scoring",
      paragraphs: [
        "A round lasts until a call for help comes to nothing. If the helper has no card that fits, everyone but those two gets a point. If all the others show a No!, so that there is nobody to ask, the asker alone gets it.",
        "Then all cards are shuffled for a new round. The game ends as soon as someone who has not resigned has three points, and all who get there together share the win. A game can be set up with another goal, or with a point for the helper too.",
      ],
    },
    scoringCaption: "Neither hand has a card for this row. Everyone else scores.",
    clocks: {
      title: "Clocks",
      paragraphs: [
        "Every move has a time limit, which the host chooses. Another player can give you more time, once per move.",
        "When time runs out, a random legal move is made for you. After two in a row, a bot stands in until you are back. If you resign, a bot plays your seat to the end. That seat still gets points, but it cannot win, and the game goes on even when it has three.",
      ],
    },
    credit:
      "HELP! was designed by Kim Vandenbroucke and published by AMIGO in 2021. The words and pictures here are our own, and details may differ from the printed game.",
    play: "Play a game",
    lesson: "Take the lesson",
  },
  {
    title: "So wird gespielt",
    row: "Die Reihe",
    hand: "Deine Hand",
    fits: "Das passt",
    before: "Vorher",
    after: "Nachher",
    taken: "Du behältst",
    given: "Du bekommst",
    helper: "Die helfende Hand",
    goal: {
      title: "Das Ziel",
      paragraphs: [
        "Zu dritt bis zu fünft baut ihr eine aufsteigende Kartenreihe. Wer nicht weiterkommt, ruft nebenan um Hilfe. Gibt es dort keine passende Karte, punktet der Rest des Tisches. Drei Punkte gewinnen.",
      ],
    },
    goalCaption:
      "Jeder Wert ist höher als der davor. Mit der sechsten Karte ist die Reihe voll: Sie wird abgeräumt, und eine neue beginnt.",
    turn: {
      title: "Dein Zug",
      paragraphs: [
        "Du hast vier Karten. Spiel eine aus und zieh eine nach; passen darfst du nicht. Eine Zahl kommt ans Ende der Reihe und muss höher sein als der letzte Wert. Eine leere Reihe darf mit jeder Zahl beginnen.",
        "Jede Runde wird von selbst mit der niedrigsten ausgeteilten Zahl eröffnet. Die erste Runde läuft im Uhrzeigersinn, danach wechselt die Richtung mit jeder Runde.",
      ],
    },
    turnCaption: "Hinter die 6 passen nur die 7 und die 10.",
    specials: {
      title: "Die Sonderkarten",
      paragraphs: [
        "Jede gibt es siebenmal. Die übrigen 77 Karten sind Zahlen, und die hohen sind häufig: zweimal die 1, dreimal die 2 und so weiter bis zwölfmal die 11.",
      ],
    },
    x: "Kommt direkt hinter eine beliebige Karte der Reihe und zählt eins mehr als sie. Die Reihe muss weiter steigen, und bei 11 ist Schluss. In einer leeren Reihe zählt es 1.",
    xCaption: "Das X passt als 5 hinter die 4 oder als 9 hinter die 8. Hinter der 3 ist kein Platz.",
    switch:
      "Tauscht eine Zahl oder ein X aus deiner Hand gegen eine Karte der Reihe, die du behältst. Die Reihe muss weiter steigen; gleiche Werte darfst du tauschen.",
    switchCaption: "Mit dem Switch legst du deine 6 und nimmst die 11.",
    zap: "Wirft die letzte Karte der Reihe ab. Bei leerer Reihe kannst du es nicht spielen.",
    zapCaption: "Die 10 ist weg, und das Zap mit ihr.",
    no: "Geht immer. Es bleibt vor dir liegen, und niemand kann dich um Hilfe bitten. Bist du wieder dran, setzt du aus, und das No! kommt auf die Ablage.",
    help: {
      title: "Um Hilfe bitten",
      paragraphs: [
        "Kannst du keine Karte spielen, wird die Person vor dir um Hilfe gebeten. Liegt vor ihr ein No!, geht der Ruf weiter zurück.",
      ],
    },
    helpSteps: [
      "Wer hilft, gibt dir eine Karte, die du spielen kannst, und darf nicht ablehnen.",
      "Du gibst eine deiner eigenen vier zurück. Hast du einen Switch bekommen, behalte eine Karte, die dazu passt.",
      "Du spielst die erhaltene Karte und ziehst nach.",
    ],
    helpCaption: "Keine deiner Karten schlägt die 9, die 11 aber schon. Nur ihr beide seht die getauschten Karten.",
    scoring: {
      title: "Die Wertung",
      paragraphs: [
        "Eine Runde dauert, bis ein Hilferuf ins Leere geht. Hat die gefragte Person keine passende Karte, bekommen alle außer den beiden einen Punkt. Zeigen alle anderen ein No!, punktet nur, wer gerufen hat.",
        "Dann werden alle Karten für eine neue Runde gemischt. Die Partie endet, sobald jemand drei Punkte hat, ohne aufgegeben zu haben; wer sie zugleich erreicht, gewinnt gemeinsam. Eine Partie kann auch ein anderes Ziel haben oder der gefragten Person ebenfalls einen Punkt geben.",
      ],
    },
    scoringCaption: "Keine der beiden Hände hat eine Karte für diese Reihe. Alle anderen punkten.",
    clocks: {
      title: "Die Uhr",
      paragraphs: [
        "Jeder Zug hat eine Bedenkzeit, die beim Anlegen der Partie gewählt wird. Die anderen können dir einmal pro Zug mehr Zeit geben.",
        "Läuft die Zeit ab, wird ein zufälliger erlaubter Zug für dich gemacht. Nach zweien in Folge springt ein Bot ein, bis du zurück bist. Gibst du auf, spielt ein Bot für dich zu Ende. Dieser Platz bekommt weiter Punkte, kann aber nicht gewinnen: Die Partie geht auch dann weiter, wenn er drei hat.",
      ],
    },
    credit:
      "HELP! stammt von Kim Vandenbroucke und ist 2021 bei AMIGO erschienen. Texte und Bilder hier sind unsere eigenen; Einzelheiten können vom gedruckten Spiel abweichen.",
    play: "Partie spielen",
    lesson: "Zur Einführung",
  },
);
