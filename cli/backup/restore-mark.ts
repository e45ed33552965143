import * as z from "zod";

/** This row stands in a store while a restore is under way. It lets the same backup, and no other, go on. */
export const RESTORE_MARK = { pk: "service", sk: "restore" };

export const RestoreMark = z.object({ checksum: z.string() });
