// A name may be added to these lists, but never taken away.
import { expect, test } from "vitest";
import * as client from "../../client/index.ts";
import * as domain from "../../domain/index.ts";

test("help-game/domain exports these names", () => {
  expect(Object.keys(domain).sort().join(" ")).toBe(
    "BOTS CARDS DECK chainOf commitmentTo copiesOf createGame decide evolve exportGame fold isNumber legalMoves " +
      "orderedMove redact review shuffle shuffleKey transcript verify verifyFile view",
  );
});

test("help-game/client exports these names", () => {
  expect(Object.keys(client).sort()).toEqual(["ApiError", "ConnectionError", "createClient"]);
});
