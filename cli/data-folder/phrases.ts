// The phrases that stored items repeat most, which the store replaces with short codes. A new store keeps this list in
// its file, so changing it affects no existing store.

/** A part of a JSON document, as it stands inside an attribute's text. */
const inner = (json: string) => JSON.stringify(json).slice(1, -1);

export const PHRASES = [
  `{"format":1,"commands":"${inner('[{"at":"20')}`,
  inner('Z","events":[{"type":"'),
  inner('numberPlayed","seat":'),
  inner('"},{"type":"cardDrawn","seat":'),
  inner('},{"type":"turnStarted","seat":'),
  inner('},{"type":"'),
  inner(',"step":"play","deadline":"20'),
  inner(',"card":"'),
  inner('","seat":'),
  inner('","asker":'),
  inner(',"helper":'),
  inner('handDealt","seat":'),
  `${inner('Z"}]}]')}","actor":"`,
  '","request":"',
  '","head":["',
  '="],"key":"',
  '","body":"',
  `","label":"${inner('{"invite":"')}`,
  `${inner('","replay":false}')}","checkpoint":["`,
  `{"format":1,"data":"${inner('{"')}`,
  inner('playerId":"'),
  inner('","external":false,"bot":null,"absence":null}'),
  inner('","createdAt":"20'),
  inner('secret":"'),
  inner('","name":"Sign-up","scopes":["read","play","manage"],"createdAt":"20'),
  inner('"rules":{"pointsToWin":'),
  inner(',"helperScores":false},"turnSeconds":'),
  inner('","'),
  inner('":"'),
  inner('":'),
  inner('"'),
];
