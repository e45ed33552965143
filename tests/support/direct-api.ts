import { fetchHandler } from "../../cli/server/fetch-handler.ts";

/** Calls another instance of the API, with no network between. */
export function directApi(services) {
  const handle = fetchHandler(services);
  return (path, init?) => handle(new Request(`http://localhost${path}`, init));
}
