import { words } from "../shell/language.ts";
import type { Scene } from "./scenes.ts";

/** The bots after and before the pupil in the order of play. */
export interface Neighbours {
  next: string;
  previous: string;
}

interface SceneWords {
  title: string;
  /** What to do, and why. */
  task(bots: Neighbours): string;
  /** What came of it. */
  outcome(bots: Neighbours): string;
}

export const sceneWords = words<Record<Scene["name"], SceneWords>>(
  {
    numbers: {
      title: "The row must rise",
      task: () => "On your turn you play one card and draw one. Pick a number higher than 5, and confirm it.",
      outcome: () => "The sixth card filled the row, so it was cleared. Any number can begin the next one.",
    },
    x: {
      title: "X fills a gap",
      task: () => "No number beats 11, but an X also fits between two cards. Pick your X, and point at a gap.",
      outcome: () => "An X counts one more than the card to its left. Up to 11, it can also go at the row's end.",
    },
    zap: {
      title: "Zap removes a card",
      task: () => "The 11 blocks all your numbers. Play your Zap to throw out the row's last card.",
      outcome: () => "The row ends in 5 again, and there is room for everybody's numbers.",
    },
    switch: {
      title: "Switch swaps a card",
      task: () => "Pick your Switch, then one of your numbers, then the card to take for it. Try the 11.",
      outcome: () => "The card that you took is now yours. A Switch works wherever the row still rises afterwards.",
    },
    no: {
      title: "No! keeps you out",
      task: () => "A No! can always be played. Play it, and nobody can ask you for help until your next turn.",
      outcome: () => "That next turn was skipped, and your No! is used up. The 11 is now somebody else's problem.",
    },
    ask: {
      title: "Call for help",
      task: ({ previous }) =>
        `Nothing fits, so you ask the player before you, ${previous}. Give back a card, and play the one that you got.`,
      outcome: () => "Saved, and rid of a card that you did not want. Low numbers are the best ones to give back.",
    },
    give: {
      title: "Give help",
      task: ({ next }) =>
        `Now ${next}, who plays after you, is stuck. If you can help, you must: give a card that fits.`,
      outcome: () => "You got a card in return. Had you been unable to help, neither of you would have scored.",
    },
    score: {
      title: "Win the point",
      task: () => "When help fails, everyone but those two scores. You need just one more point: play your 11.",
      outcome: ({ next, previous }) =>
        `${next} could not help ${previous}, so the point is yours. Three points win the game. Well played!`,
    },
  },
  {
    numbers: {
      title: "Die Reihe muss steigen",
      task: () => "Wer dran ist, spielt eine Karte und zieht eine. Wähle eine Zahl über 5 und bestätige sie.",
      outcome: () =>
        "Mit der sechsten Karte war die Reihe voll und wurde abgeräumt. Jede Zahl kann die nächste beginnen.",
    },
    x: {
      title: "X füllt eine Lücke",
      task: () => "Keine Zahl schlägt die 11, aber ein X passt auch dazwischen. Wähle dein X und zeige auf eine Lücke.",
      outcome: () => "Ein X zählt eins mehr als die Karte links davon. Bis zur 11 darf es auch ans Ende der Reihe.",
    },
    zap: {
      title: "Zap räumt eine Karte weg",
      task: () => "Die 11 blockiert alle deine Zahlen. Spiele dein Zap und wirf die letzte Karte der Reihe hinaus.",
      outcome: () => "Die Reihe endet wieder mit der 5, und alle haben Platz für ihre Zahlen.",
    },
    switch: {
      title: "Switch tauscht eine Karte",
      task: () => "Wähle dein Switch, dann eine deiner Zahlen, dann die Karte, die du dafür nimmst. Probiere die 11.",
      outcome: () => "Die genommene Karte gehört jetzt dir. Ein Switch geht überall, wo die Reihe danach noch steigt.",
    },
    no: {
      title: "No! hält dich heraus",
      task: () => "Ein No! geht immer. Spiele es, und bis zu deinem nächsten Zug kann dich niemand um Hilfe bitten.",
      outcome: () => "In diesem Zug hast du ausgesetzt, und dein No! ist verbraucht. Die 11 plagt jetzt die anderen.",
    },
    ask: {
      title: "Ruf um Hilfe",
      task: ({ previous }) =>
        `Nichts passt, also hilft dir ${previous}, der Bot vor dir. Gib eine Karte zurück und spiele die erhaltene.`,
      outcome: () => "Gerettet, und eine lästige Karte bist du auch los. Am besten gibst du niedrige Zahlen zurück.",
    },
    give: {
      title: "Hilf selbst",
      task: ({ next }) => `${next} ist nach dir dran und steckt fest. Wer helfen kann, muss: Gib eine passende Karte.`,
      outcome: () =>
        "Du hast dafür eine Karte bekommen. Hättest du nicht helfen können, wärt ihr beide leer ausgegangen.",
    },
    score: {
      title: "Hol dir den Punkt",
      task: () => "Scheitert die Hilfe, punkten alle außer den beiden. Dir fehlt nur noch ein Punkt: Spiele deine 11.",
      outcome: ({ next, previous }) =>
        `${next} konnte ${previous} nicht helfen, der Punkt ist deiner. Drei Punkte gewinnen die Partie. Gut gespielt!`,
    },
  },
);
