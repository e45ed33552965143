// Deadlines are set by the server's clock, and a device's own can be minutes off.

export function createServerClock() {
  let offsetMs = 0;
  return {
    now: (): number => Date.now() + offsetMs,

    /**
     * An answer's `Date` is a whole second, and was written at some moment since the request was sent. The offset is
     * corrected only as far as it contradicts that, so a device whose clock is right keeps an offset of 0.
     */
    adjust(headers: Headers, sentAt: number): void {
      const date = Date.parse(headers.get("date") ?? "");
      if (date) offsetMs = Math.min(Math.max(offsetMs, date - Date.now()), date + 1000 - sentAt);
    },
  };
}
