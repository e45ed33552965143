import { ApiError, ConnectionError } from "../client/index.ts";
import { UserError } from "./user-error.ts";

/** Says in the user's words why a call to a site failed. Any other error stays as it is. */
export function apiFault(error: unknown, site: string, tokenSetting: string): unknown {
  if (error instanceof ConnectionError) {
    return new UserError(`No usable answer from ${site}: start the server, or name another with --url.`);
  }
  if (!(error instanceof ApiError)) return error;
  if (error.status === 401) return new UserError(`${site} does not know the token in ${tokenSetting}.`);
  if (error.problem) return new UserError(`${site} refused: ${error.message}.`);
  return new UserError(
    `${site} answers ${error.status}, but not as a HELP! site does: check the address and its proxy.`,
  );
}

export const isNotFound = (error: unknown): boolean => error instanceof ApiError && error.code === "not-found";
