import * as z from "zod";

const WallTime = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, "Expected a time from 00:00 to 23:59");

function isTimeZone(timeZone: string): boolean {
  try {
    new Intl.DateTimeFormat("en", { timeZone });
    return true;
  } catch {
    return false;
  }
}

export const TimeZone = z
  .string()
  .max(64)
  .refine(isTimeZone, "Expected the name of a time zone, such as Europe/Berlin")
  .describe("An IANA name, such as `Europe/Berlin`.");

/** As it is stored and shown. Reading a profile must not pay for checking the time zone again. */
export const QuietHours = z.object({ from: z.string(), to: z.string(), timeZone: z.string() }).meta({
  id: "QuietHours",
  description: "Push and mail wait until `to`, unless your deadline would pass first. Webhooks do not wait.",
});
export type QuietHours = z.infer<typeof QuietHours>;

export const NewQuietHours = z
  .strictObject({ from: WallTime, to: WallTime, timeZone: TimeZone })
  .refine(({ from, to }) => from !== to, { path: ["to"], error: "Quiet hours must not end when they begin" })
  .describe("By your own clock, such as 22:00 to 08:00. `null` switches them off.");
