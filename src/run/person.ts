import { type Repository, vibeIdentity } from "../git/repository.ts";

export const unnamedPerson = "a maintainer";

/** Who is at the terminal or the board. Where git knows nobody Vibe commits as itself, but decides nothing. */
export function personAt({ identity }: Pick<Repository, "identity">): string {
  return identity.email === vibeIdentity.email ? unnamedPerson : identity.name;
}
