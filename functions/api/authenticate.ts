import type { Services } from "../services.ts";
import { grants, type Token } from "../store/tokens.ts";
import type { Access } from "./operation.ts";
import { Problem } from "./problems.ts";

export const bearerIn = (header = ""): string | undefined => /^Bearer +(\S{1,100})$/i.exec(header)?.[1];

/** The caller's token, or null where none is needed and none was sent. A bad token never passes as a spectator. */
export async function authenticate({ tokens }: Services, access: Access, header?: string): Promise<Token | null> {
  if (access === "sign-up" || access === "sign-in") return null;
  if (!header && access === "watch") return null;
  const text = bearerIn(header);
  if (!text) throw new Problem("unauthenticated", "Send a token, as Authorization: Bearer <token>");
  const token = await tokens.find(text);
  if (!token) throw new Problem("unauthenticated", "The token is unknown or revoked");
  if (access !== "watch" && !grants(token.scopes, access)) {
    throw new Problem("insufficient-scope", `This needs a token with the scope "${access}"`);
  }
  return token;
}
