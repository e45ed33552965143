/** A fault that the user can mend. It is shown as one line, with no stack. */
export class UserError extends Error {}
