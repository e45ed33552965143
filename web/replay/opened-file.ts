import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { type Verification, verifyFile } from "../../domain/history/verify.ts";
import { go, href } from "../shell/router.ts";

/** Room for the largest game that the server imports, indented and saved as UTF-16. */
export const MAX_MEGABYTES = 10;

export type Outcome = Verification | { verdict: "too-large" };

/** It lives outside the screens, since a file dropped on a stored game is shown at another address. */
export const openedFile = signal<{ key: number; outcome: Outcome } | null>(null);

let latest = 0;

async function read(file: File): Promise<Outcome> {
  if (file.size > MAX_MEGABYTES * 2 ** 20) return { verdict: "too-large" };
  try {
    return verifyFile(new Uint8Array(await file.arrayBuffer()));
  } catch (error) {
    // A folder, or a file that has gone since.
    return { verdict: "unreadable", reason: error instanceof Error ? error.message : String(error) };
  }
}

export async function openFile(file: File | undefined): Promise<void> {
  if (!file) return;
  const key = ++latest;
  const outcome = await read(file);
  if (key !== latest) return;
  openedFile.value = { key, outcome };
  go(href("replay"));
}

/** Opens a file that is dropped anywhere on the page. Returns whether one is being held over it. */
export function useFileDrop(): boolean {
  const [isOver, setOver] = useState(false);
  useEffect(() => {
    const types = ["dragover", "dragleave", "drop"] as const;
    function onDrag(event: DragEvent) {
      if (!event.dataTransfer?.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover" || event.relatedTarget !== null);
      if (event.type === "drop") void openFile(event.dataTransfer.files[0]);
    }
    for (const type of types) addEventListener(type, onDrag);
    return () => {
      for (const type of types) removeEventListener(type, onDrag);
    };
  }, []);
  return isOver;
}
