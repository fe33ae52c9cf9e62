/** A failure that the user can put right. Hosts print its message, and never a stack trace. */
export class UserError extends Error {
  constructor(problem: string, fix?: string) {
    super(fix ? `${problem}\n${fix}` : problem);
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}
