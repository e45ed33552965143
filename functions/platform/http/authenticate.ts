import type { Caller } from "../caller.ts";
import { grants, identify } from "../caller.ts";
import { Problem } from "../problems.ts";
import type { Services } from "../services.ts";
import type { Access } from "./operation.ts";

export const bearerIn = (header = ""): string | undefined => /^Bearer +(\S{1,100})$/i.exec(header)?.[1];

/** The caller, or null where no token is needed and none was sent. A bad token never passes as a spectator. */
export async function authenticate(services: Services, access: Access, header?: string): Promise<Caller | null> {
  if (access === "sign-up" || access === "sign-in") return null;
  if (!header && access === "watch") return null;
  const text = bearerIn(header);
  if (!text) throw new Problem("unauthenticated", "Send a token, as Authorization: Bearer <token>");
  const caller = await identify(services, text);
  if (access !== "watch" && !grants(caller.scopes, access)) {
    throw new Problem("insufficient-scope", `This needs a token with the scope "${access}"`);
  }
  return caller;
}
