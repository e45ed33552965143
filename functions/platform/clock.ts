// The one place where the service reads the time.

export const nowMs = (): number => Date.now();

/** Milliseconds since 1970, as the text in which times are stored and sent. */
export const timeAt = (ms: number): string => new Date(ms).toISOString();

export const now = (): string => timeAt(nowMs());

export const inSeconds = (seconds: number): string => timeAt(nowMs() + seconds * 1000);

export const hasPassed = (time: string): boolean => Date.parse(time) <= nowMs();

/** For durations. It never jumps when the machine's clock is set. */
export const stopwatchMs = (): number => performance.now();
