/** A fault that the user can mend. It is shown as one line, with no stack. */
export class UserError extends Error {
  readonly exitCode: number = 1;
}

/** Bad usage, or a file that cannot be read. Its own exit code keeps it apart from an unsound game. */
export class BadInput extends UserError {
  override readonly exitCode = 2;
}
