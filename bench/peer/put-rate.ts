import { randomUUID } from "node:crypto";
import { PutItemCommand } from "@aws-sdk/client-dynamodb";
import { connect, type Item } from "../../functions/store/dynamo.ts";
import { TABLES } from "../../functions/store/tables.ts";
import { median } from "../figures.ts";
import { withProcess } from "./process.ts";
import { AT_ONCE } from "./race.ts";

const PUTS_EACH = 40;

/** Conditional puts a second of real log items into the bare store: no server that writes first can answer faster. */
export const putRate = (items: Item[]) =>
  withProcess("bare-store", async (endpoint) => {
    const dynamo = connect(endpoint);
    async function fill(lane: number) {
      const game = { S: randomUUID().slice(0, items[0]?.game?.S?.length) };
      for (let put = 0; put < PUTS_EACH; put++) {
        const Item = { ...items[(lane * PUTS_EACH + put) % items.length], game, version: { N: String(put) } };
        const ConditionExpression = "attribute_not_exists(game)";
        await dynamo.send(new PutItemCommand({ TableName: TABLES.log.defaultName, Item, ConditionExpression }));
      }
    }
    const rates: number[] = [];
    while (rates.length < 4) {
      const began = performance.now();
      await Promise.all(Array.from({ length: AT_ONCE }, (_, lane) => fill(lane)));
      rates.push((AT_ONCE * PUTS_EACH * 1000) / (performance.now() - began));
    }
    dynamo.destroy();
    // The first round warms up.
    return median(rates.slice(1));
  });
