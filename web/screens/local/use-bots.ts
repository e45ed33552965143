import { useEffect, useState } from "preact/hooks";
import { seatAt } from "../../../domain/table/seats.ts";
import { seenBy } from "../../../domain/views/sight.ts";
import { type LocalGame, moveInLocalGame } from "../../state/local-games.ts";
import type { BotAnswer, BotQuestion } from "./bot-worker.ts";

/** Makes the bots' moves. Returns why they cannot move, if they cannot. */
export function useBots(local: LocalGame): unknown {
  const { game } = local;
  const [worker, setWorker] = useState<Worker>();
  const [failure, setFailure] = useState<unknown>();

  useEffect(() => {
    if (!game.seats.some(({ bot }) => bot)) return;
    const started = new Worker(new URL("./bot-worker.ts", import.meta.url));
    started.addEventListener("error", setFailure);
    setWorker(started);
    return () => started.terminate();
  }, []);

  useEffect(() => {
    const { turn, version, secret } = game;
    const level = turn && seatAt(game, turn.seat).bot;
    if (!worker || !level) return;
    worker.onmessage = ({ data }: MessageEvent<BotAnswer>) => {
      if (data.version === version) moveInLocalGame(local, { type: "botMove", move: data.move });
    };
    // With this seed, two tabs that think at the same time arrive at the same move.
    worker.postMessage({ ...seenBy(turn.seat, local), level, seed: `${secret} ${version}` } satisfies BotQuestion);
  }, [worker, game.version]);

  return failure;
}
