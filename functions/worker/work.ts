// The worker's way in, on Lambda and on one machine.
import { playerIds } from "../../domain/seats.ts";
import { type Job, LONGEST_DELAY_MS, type WakeUp } from "../jobs.ts";
import { deliver } from "../notifications/deliver.ts";
import { notify } from "../notifications/notify.ts";
import type { Services } from "../services.ts";
import { moveSlowBot } from "./deputy.ts";
import { followPlayer } from "./follow-player.ts";
import { reconcile } from "./reconcile.ts";

/** Throws when the job must be tried again. A timer's row goes only after its job is done. */
export async function work(services: Services, { job, due }: WakeUp): Promise<void> {
  if (due !== undefined && Date.now() < Date.parse(due)) {
    await services.timers.enqueue(job, due);
    return;
  }
  await run(services, job);
  if (due !== undefined) await services.timers.clear(job, due);
}

function run(services: Services, job: Job): Promise<void> {
  switch (job.type) {
    case "game":
      return reconcile(services, job.gameId, job.redoFrom);
    case "bot":
      return moveSlowBot(services, job.gameId, job.version);
    case "chat":
      return announceChat(services, job.gameId, job.number);
    case "player":
      return followPlayer(services, job.playerId);
    case "delivery":
      return deliver(services, job);
    case "sweep":
      return sweep(services);
  }
}

async function sweep({ timers }: Services): Promise<void> {
  const near = [];
  for await (const timer of timers.all(new Date(Date.now() + LONGEST_DELAY_MS).toISOString())) near.push(timer);
  while (near.length > 0) await Promise.all(near.splice(0, 50).map(({ job, due }) => timers.enqueue(job, due)));
}

async function announceChat(services: Services, gameId: string, number: number): Promise<void> {
  const [stored, message] = await Promise.all([services.log.load(gameId), services.chat.get(gameId, number)]);
  if (!stored || !message?.text) return;
  const chat = { playerId: message.playerId, text: message.text };
  const others = playerIds(stored.game).filter((playerId) => playerId !== chat.playerId);
  await Promise.all(
    others.map((playerId) => notify(services, stored, { type: "game.chat", playerId, occasion: String(number), chat })),
  );
}
