// What players tell the operator about each other. A report lasts until it is closed, or its author's account is gone.

import * as z from "zod";
import { disclosure } from "../accounts/player-data.ts";
import { playerPartition, players } from "../accounts/players.ts";
import { latestMessagesBy } from "../chat/messages.ts";
import { capReached, defineCaps, mostOf } from "../platform/caps.ts";
import { hasPassed, inSeconds, now, nowMs } from "../platform/clock.ts";
import { Idempotency, isRetryOf } from "../platform/idempotency.ts";
import { randomId } from "../platform/ids.ts";
import type { Services } from "../platform/services.ts";
import type { Key } from "../platform/store/state-row.ts";

export const REPORT_CAPS = defineCaps({
  openReports: { most: 20, of: "reports from a player that the operator has not closed" },
});

export const KEPT_CHAT_LINES = 20;

/** How long a report outlasts the account that it is about, so that nobody escapes one by leaving. */
export const DAYS_AFTER_DELETION = 30;

const Report = z.object({
  id: z.string(),
  createdAt: z.string(),
  reporterId: z.string(),
  playerId: z.string(),
  /** The reported player's name at the time. Release 0.2 kept none. */
  name: z.string().optional(),
  /** Set once the reported player has deleted their account. */
  expiresAt: z.string().optional(),
  gameId: z.string().nullable(),
  text: z.string(),
  chat: z.array(z.object({ number: z.int(), text: z.string(), at: z.string() })),
});
export type Report = z.infer<typeof Report>;

/** Each of the two players has a row that points to the report, so that deleting an account finds it. */
const Pointer = z.object({
  id: z.string(),
  createdAt: z.string(),
  idempotency: Idempotency.optional(),
});

export const REPORTS = "reports";

const reportKey = (id: string): Key => ({ pk: REPORTS, sk: id });

const WRITTEN_BY = "report#by#";

const authorsPointer = ({ id, reporterId }: Report): Key => ({
  pk: playerPartition(reporterId),
  sk: WRITTEN_BY + id,
});

const pointerKeys = (report: Report): Key[] => [
  authorsPointer(report),
  { pk: playerPartition(report.playerId), sk: `report#about#${report.id}` },
];

type NewReport = Pick<Report, "reporterId" | "playerId" | "name" | "gameId" | "text">;

/** Stores a report with the reported player's last chat lines. A retry stores the same report again. */
export async function addReport(services: Services, given: NewReport, idempotency?: Idempotency): Promise<Report> {
  const { state } = services;
  const open = await state.list(playerPartition(given.reporterId), { prefix: WRITTEN_BY }, Pointer);
  const earlier = open.find(({ data }) => isRetryOf(idempotency, data.idempotency))?.data;
  if (!earlier && open.length >= mostOf(services, REPORT_CAPS.openReports))
    throw capReached(services, REPORT_CAPS.openReports);
  // An id begins with its time, so that the oldest report is listed first.
  const { id, createdAt } = earlier ?? { id: nowMs().toString(36) + randomId(8), createdAt: now() };
  const chat = given.gameId ? await latestMessagesBy(services, given.gameId, given.playerId, KEPT_CHAT_LINES) : [];
  const report = { id, createdAt, ...given, chat };
  await Promise.all(pointerKeys(report).map((key) => state.put(key, { id, createdAt, idempotency })));
  await state.put(reportKey(id), report);
  return report;
}

export const openReports = async ({ state }: Services, after?: string, limit?: number): Promise<Report[]> =>
  (await state.list(REPORTS, { prefix: "", after }, Report, limit)).map(({ data }) => data);

/** The store deletes an expired row only some time later. */
const hasExpired = ({ expiresAt }: Report): boolean => expiresAt !== undefined && hasPassed(expiresAt);

/** The reports that still count, with today's names. One goes with its author, even before the worker has erased it. */
export async function standingAmong(services: Services, reports: Report[]) {
  const names = await players(services).names(reports.flatMap(({ playerId, reporterId }) => [playerId, reporterId]));
  return reports.flatMap((report) => {
    const reporterName = names.get(report.reporterId);
    if (reporterName === undefined || hasExpired(report)) return [];
    const name = names.get(report.playerId) ?? report.name ?? "Deleted player";
    return [{ ...report, name, reporterName, expiresAt: report.expiresAt ?? null }];
  });
}

/** False when there is no such report. */
export async function deleteReport({ state }: Services, id: string): Promise<boolean> {
  const report = (await state.get(reportKey(id), Report))?.data;
  if (!report) return false;
  await state.delete(reportKey(id));
  await Promise.all(pointerKeys(report).map(state.delete));
  return true;
}

async function letExpire({ state }: Services, id: string): Promise<void> {
  const known = (await state.get(reportKey(id), Report))?.data;
  if (!known) return;
  const { expiresAt = inSeconds(DAYS_AFTER_DELETION * 86_400) } = known;
  await state.update(reportKey(id), Report, (report) => report && { ...report, expiresAt }, new Date(expiresAt));
  await state.update(authorsPointer(known), Pointer, (pointer) => pointer, new Date(expiresAt));
}

/** A deleted player's own reports go at once. Those about them stay for a while. */
export async function forgetReportsOf(services: Services, playerId: string): Promise<void> {
  for await (const pointer of services.state.rows(playerPartition(playerId), { prefix: "report#" }, Pointer)) {
    if (pointer.sk.startsWith(WRITTEN_BY)) await deleteReport(services, pointer.data.id);
    else await letExpire(services, pointer.data.id);
    await services.state.delete(pointer);
  }
}

/** It leaves out the chat lines that a report keeps, which are the other player's. */
export const reportsData = disclosure(
  {
    reports: z
      .array(Report.pick({ id: true, createdAt: true, playerId: true, gameId: true, text: true }))
      .describe("You have made these reports, and the operator has not closed them."),
  },
  async ({ state }, { id }) => {
    const pointers = await state.list(playerPartition(id), { prefix: WRITTEN_BY }, Pointer);
    const rows = await state.getMany(
      pointers.map(({ data }) => reportKey(data.id)),
      Report,
    );
    const reports = rows.map(({ data }) => data).filter((report) => !hasExpired(report));
    return { reports: reports.sort((a, b) => (a.id < b.id ? -1 : 1)) };
  },
);
