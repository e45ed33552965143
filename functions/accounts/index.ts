// Players, their tokens, and the codes that sign them in.

import { accountJob } from "./account-job.ts";
import { createDeviceCode, deleteMe, getMe, replaceRecoveryCode, updateMe } from "./account-routes.ts";
import type { AccountHooks } from "./hooks.ts";
import { signIn, signUp } from "./sign-in-routes.ts";
import { createToken, listTokens, revokeOtherTokens, revokeToken } from "./token-routes.ts";
import { tokens } from "./tokens.ts";

export type { AccountHooks } from "./hooks.ts";
export { playerPartition, players } from "./players.ts";
export { tokens } from "./tokens.ts";

export const accountsFeature: AccountHooks = {
  routes: [
    signUp,
    signIn,
    getMe,
    updateMe,
    deleteMe,
    createDeviceCode,
    replaceRecoveryCode,
    listTokens,
    createToken,
    revokeToken,
    revokeOtherTokens,
  ],
  jobs: [accountJob],
  identify: (services, token) => tokens(services).callerOf(token),
  noteUse: (services, caller, userAgent) => tokens(services).noteUse(caller, userAgent),
};
