// The legal moves by a second method, which shares no code with the domain: lay the card, then look at the row.
export const FACES = "1 2 3 4 5 6 7 8 9 10 11 x switch zap no".split(" ");
const POSITIONS = [0, 1, 2, 3, 4, 5, 6];

/** Every move that can be written, with positions up to one past the longest row. */
export const EVERY_MOVE = [
  ...FACES.slice(0, 11).map((card) => ({ type: "number", card })),
  ...POSITIONS.map((position) => ({ type: "x", position })),
  ...POSITIONS.flatMap((position) => FACES.map((card) => ({ type: "switch", position, card }))),
  { type: "zap" },
  { type: "no" },
  ...FACES.flatMap((card) => [
    { type: "give", card },
    { type: "giveBack", card },
  ]),
];

export const ascends = (values) => values.every((value, index) => value > (values[index - 1] ?? 0) && value <= 11);

const faceOf = (move) => (move.type === "number" ? move.card : move.type);

function fits(move, row, hand) {
  const values = row.map(({ value }) => value);
  const { type, position, card } = move;
  const x = position === 0 ? 1 : values[position - 1] + 1;
  if (type === "number") return ascends([...values, Number(card)]);
  if (type === "x") return (position > 0 || row.length === 0) && ascends(values.toSpliced(position, 0, x));
  if (type === "switch") {
    return position < row.length && hand.includes(card) && ascends(values.with(position, card === "x" ? x : +card));
  }
  return type === "no" || (type === "zap" && row.length > 0);
}

export const playable = (card, row, hand) => EVERY_MOVE.some((move) => faceOf(move) === card && fits(move, row, hand));

export function isLegal({ turn, seats, row, help }, move) {
  const { hand } = seats[turn.seat];
  if (turn.step === "play") {
    return hand.includes(faceOf(move)) && (!help || help.card === faceOf(move)) && fits(move, row, hand);
  }
  if (move.type !== turn.step || !hand.includes(move.card)) return false;
  if (turn.step === "give") return playable(move.card, row, seats[help.asker].hand);
  const before = hand.toSpliced(hand.indexOf(help.card), 1);
  return before.includes(move.card) && playable(help.card, row, before.toSpliced(before.indexOf(move.card), 1));
}
