import { BadInput, UserError } from "../user-error.ts";

const CAUSES: Record<string, string> = {
  ENOENT: "there is no such file or folder",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "a part of its path is a file, not a folder",
  EEXIST: "it is a file, not a folder",
  EACCES: "permission is denied",
  ENOSPC: "the disk is full",
};

/** Says in the user's words why a file could not be read or written. Any other error stays as it is. */
export function fileFault(error: unknown, action: "read" | "write", path: string): unknown {
  const { code, syscall, message } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error;
  const Fault = action === "read" ? BadInput : UserError;
  return new Fault(`Cannot ${action} ${path}: ${CAUSES[code] ?? message}.`);
}
