// What one opponent may hold, as 64 guesses that are weighed and drawn anew after each observation (a particle filter).
// A guess gives each card of the hand its own odds, since more is known about a card that has stayed through many turns
// than about one that was just drawn.
import { KINDS } from "./bits.ts";

const GUESSES = 64;

/** The chance of each kind of card. They sum to 1. */
export type Odds = Float64Array;
export type Belief = Odds[][];

/** How well an observation fits each kind of card being in the hand, from 0 to 1. */
export type Fit = (card: number) => number;

export const certainly = (card: number): Odds => new Float64Array(KINDS).fill(1, card, card + 1);

export const emptyHanded = (): Belief => Array.from({ length: GUESSES }, () => []);

export const withCard = (belief: Belief, odds: Odds): Belief => belief.map((guess) => [...guess, odds]);

export function normalized(weights: Odds): Odds {
  let total = 0;
  for (const weight of weights) total += weight;
  return weights.map((weight) => weight / total);
}

/** Returns a function that updates one card's odds. Guesses share most odds, so it remembers its results. */
function updater(fitOf: Fit) {
  const fits = Array.from({ length: KINDS }, (_, card) => fitOf(card));
  const known = new Map<Odds, { odds: Odds; chance: number }>();
  return (before: Odds) => {
    let update = known.get(before);
    if (!update) {
      let chance = 0;
      for (let card = 0; card < KINDS; card++) chance += (before[card] ?? 0) * (fits[card] ?? 0);
      update = { odds: before.map((odds, card) => (odds * (fits[card] ?? 0)) / chance), chance };
      known.set(before, update);
    }
    return update;
  };
}

interface Branch {
  guess: Odds[];
  weight: number;
}

/** Updates a guess, and weighs it by how well it fits. The card at the index `spent` is left out. */
function branchOf(before: Odds[], update: ReturnType<typeof updater>, weight: number, spent = -1): Branch {
  const branch: Branch = { guess: [], weight };
  before.forEach((card, index) => {
    if (index === spent) return;
    const { odds, chance } = update(card);
    branch.guess.push(odds);
    branch.weight *= chance;
  });
  return branch;
}

/** Draws new guesses by their weights, at even steps. That keeps more variety than drawing each one independently. */
function resampled(branches: Branch[], random: () => number): Belief {
  const spacing = branches.reduce((sum, { weight }) => sum + weight, 0) / GUESSES;
  const belief: Belief = [];
  let next = random() * spacing;
  for (const { guess, weight } of branches) {
    for (next -= weight; next < 0 && belief.length < GUESSES; next += spacing) belief.push(guess);
  }
  return belief;
}

/** The belief after an observation. `fit` says how well each kind of card agrees with it. */
export function afterSeeing(belief: Belief, fit: Fit, random: () => number): Belief {
  const update = updater(fit);
  return resampled(
    belief.map((guess) => branchOf(guess, update, 1)),
    random,
  );
}

/** A tiny chance for what a guess has ruled out. Without it, a surprising card could leave no guess at all. */
const FREAK = 1e-9;

/**
 * The belief after one of `candidates` has left the hand, and the odds of which one it was. `fitBeside` says how likely
 * the player was to spend that card while holding each other kind.
 */
export function afterSpending(
  belief: Belief,
  candidates: number[],
  fitBeside: (spent: number) => Fit,
  random: () => number,
) {
  const branches: Branch[] = [];
  const spent = new Float64Array(KINDS);
  for (const card of candidates) {
    const update = updater(fitBeside(card));
    for (const guess of belief) {
      guess.forEach((odds, index) => {
        // Cards with the same odds are alike: the first stands for all.
        if (guess.indexOf(odds) < index) return;
        const alike = guess.filter((other) => other === odds).length;
        const branch = branchOf(guess, update, alike * ((odds[card] ?? 0) + FREAK), index);
        branches.push(branch);
        spent[card] = (spent[card] ?? 0) + branch.weight;
      });
    }
  }
  return { belief: resampled(branches, random), spent: normalized(spent) };
}
