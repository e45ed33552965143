import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { defineApp } from "../../infra/app.ts";
import { startTestStore } from "../support/store.ts";
import { type Call, startLambda } from "./lambda-process.ts";
import { newApp, scratchFolder } from "./synthesize.ts";

interface GameView {
  id: string;
  version: number;
  status: string;
  seats: { score: number }[];
  turn: { seat: number } | null;
  you: { legalMoves: unknown[] };
  winners: number[];
}

interface AssetManifest {
  files: Record<string, { source: { path: string; packaging: string } }>;
}

/** Copies the folder that CDK would zip and upload to where no node_modules can make up for a missing package. */
function uploadedAsset(): string {
  const app = newApp();
  const stack = defineApp(app);
  const { directory } = app.synth();
  const manifest: AssetManifest = JSON.parse(readFileSync(join(directory, `${stack.artifactId}.assets.json`), "utf8"));
  const [asset, ...others] = Object.values(manifest.files).filter(({ source }) => source.packaging === "zip");
  if (!asset || others.length > 0) throw new Error("Expected exactly one code asset");
  const copy = scratchFolder();
  cpSync(join(directory, asset.source.path), copy, { recursive: true });
  return copy;
}

async function startAsset() {
  const store = await startTestStore();
  onTestFinished(() => store.close());
  const aws = Object.fromEntries(Object.entries(process.env).filter(([name]) => name.startsWith("AWS_")));
  return startLambda(uploadedAsset(), { ...aws, ...store.env, HELP_PUBLIC_URL: "https://api.example.com" });
}

describe("the asset that CDK would upload", () => {
  it("plays a whole game from API Gateway events, and logs no token", async () => {
    const lambda = await startAsset();
    async function send<Answer = GameView>(status: number, method: string, path: string, call?: Call): Promise<Answer> {
      const answer = await lambda.call(method, path, call);
      expect(answer.status, `${method} ${path}: ${answer.text}`).toBe(status);
      return JSON.parse(answer.text);
    }

    const tokens: string[] = [];
    for (const name of ["Ada", "Björn", "千代"]) {
      tokens.push((await send<{ token: string }>(201, "POST", "/v1/players", { body: { name } })).token);
    }
    let game = await send(201, "POST", "/v1/games", { token: tokens[0], body: { seats: 3, seed: "bundle" } });
    const path = `/v1/games/${game.id}`;
    for (const token of tokens.slice(1)) game = await send(200, "POST", `${path}/join`, { token });

    while (game.turn) {
      const token = tokens[game.turn.seat];
      const { version, you } = await send(200, "GET", path, { token });
      game = await send(200, "POST", `${path}/moves`, { token, body: { version, move: you.legalMoves[0] } });
    }

    expect(game.status).toBe("finished");
    expect(game.winners).not.toEqual([]);
    expect(game.winners).toEqual(game.seats.flatMap(({ score }, seat) => (score >= 3 ? [seat] : [])));
    const last = await send<{ items: unknown[] }>(200, "GET", `${path}/events?after=${game.version - 1}`);
    expect(last.items).toMatchObject([{ type: "gameEnded", winners: game.winners }]);
    expect(tokens.filter((token) => lambda.output().includes(token))).toEqual([]);
  });

  it("answers requests that `Request` would refuse with a problem document", async () => {
    const lambda = await startAsset();
    const answers = [
      await lambda.call("TRACE", "/v1/games"),
      await lambda.call("GET", "/v1/games/unknown", { body: {} }),
      await lambda.call("GET", "/v1/me", { token: "花\n" }),
    ];
    expect(answers.map(({ text }) => JSON.parse(text).code)).toEqual(["not-found", "not-found", "unauthenticated"]);
  });

  it("serves the reference, whose code is loaded on demand", async () => {
    const lambda = await startAsset();
    for (const path of ["/healthz", "/openapi.json", "/openapi.yaml", "/docs"]) {
      expect({ path, status: (await lambda.call("GET", path)).status }).toEqual({ path, status: 200 });
    }
  });
});
