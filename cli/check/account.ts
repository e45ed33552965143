// The throwaway account, from sign-up to deletion.
import { ApiError } from "../../client/index.ts";
import { type Account, clientOf, eventually, Finding, type Target } from "./target.ts";

const isRefusedWith = (error: unknown, status: number) => error instanceof ApiError && error.status === status;

export async function signUp(target: Target, signUpCode: string | undefined): Promise<Account> {
  try {
    const { id, token } = await clientOf(target).signUp({ name: "Site check", signUpCode });
    return { id, token, client: clientOf(target, token) };
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "sign-up-closed")) throw error;
    throw new Finding("Sign-up is closed", signUpCode ? "The code is wrong" : "It needs --sign-up-code");
  }
}

export async function checkToken({ client }: Account): Promise<string> {
  await client.getMe().catch((error: unknown) => {
    if (!isRefusedWith(error, 401)) throw error;
    throw new Finding("A new account's token is refused", "The proxy drops or replaces the Authorization header");
  });
  return "The new account's token works";
}

export async function deleteAccount(target: Target, { id, client }: Account): Promise<string> {
  const isGone = () =>
    client.getMe().then(
      () => false,
      (error: unknown) => isRefusedWith(error, 401),
    );
  await client.deleteMe().catch((error: unknown) => {
    const cause = "The proxy does not pass on DELETE requests or their Authorization header";
    throw new Finding(`The account ${id} is left behind: ${(error as Error).message}`, cause);
  });
  if (await eventually(target, isGone)) return "The account is deleted";
  throw new Finding(`The deleted account ${id} still answers`, "The proxy caches the API's answers");
}
