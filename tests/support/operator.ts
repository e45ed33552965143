import { apiAt } from "./api.ts";

const token = "the-operator's-token-in-every-test";

/** The settings of a service that has an operator. */
export const WITH_OPERATOR = { HELP_OPERATOR_TOKEN: token };

export const operatorAt = (url) => ({ token, ...apiAt(url, token) });
