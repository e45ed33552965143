// What helps a player to find a lost device among their tokens. The User-Agent header itself is not kept.
import * as z from "zod";

export const Device = z.object({
  browser: z.string().optional().describe("If a browser uses the token, this is its name, such as Firefox."),
  system: z.string().optional().describe("This is that browser's operating system, such as Android."),
});

export async function deviceOf(userAgent: string | undefined): Promise<z.infer<typeof Device>> {
  // Every browser begins so. Loaded on demand, so that no move's cold start pays for the parser.
  if (!userAgent?.startsWith("Mozilla/")) return {};
  const { default: bowser } = await import("bowser");
  const { browser, os } = bowser.parse(userAgent.slice(0, 300));
  return { browser: browser.name?.slice(0, 40) || undefined, system: os.name };
}
