import { describeVerifier, type Verifier } from "../verify/verifier.ts";

export interface OwnedVerifier extends Verifier {
  /** The cuts or subtasks that asked for it, by name. */
  asked_by: string[];
  /** Its failure only warns. */
  advisory: boolean;
  /** It is one of the repository's own commands, which the baseline runs. */
  isOwn?: boolean;
  /** It is a plan's, whose matchers alone say whether it is green. */
  matchersDecide?: boolean;
}

export function ownVerifiers(commands: readonly string[]): OwnedVerifier[] {
  return distinct(commands.map((run) => ({ run, expect: {}, asked_by: [], advisory: false, isOwn: true })));
}

/** Equal for verifiers that run the same command and expect the same of it. */
export function identify(verifier: Verifier): string {
  const { exit_code = 0, contains, not_contains, equals, matches } = verifier.expect;
  return JSON.stringify([describeVerifier(verifier), exit_code, contains, not_contains, equals, matches]);
}

export function distinct(verifiers: readonly OwnedVerifier[]): OwnedVerifier[] {
  const byIdentity = new Map<string, OwnedVerifier>();
  for (const verifier of verifiers) {
    const same = byIdentity.get(identify(verifier));
    if (same) {
      same.asked_by.push(...verifier.asked_by);
      same.advisory &&= verifier.advisory;
      same.isOwn ||= verifier.isOwn;
    } else {
      byIdentity.set(identify(verifier), { ...verifier, asked_by: [...verifier.asked_by] });
    }
  }
  return [...byIdentity.values()];
}

/** As in `! npm test`, which shows that a bug is reproduced. */
export function expectsFailure({ run, expect }: Verifier): boolean {
  return (expect.exit_code ?? 0) !== 0 || /^\s*!\s/.test(run);
}

export function mentionsPath(command: string, path: string): boolean {
  return command.split(/[\s"'=;&|<>()]+/).some((word) => word.replace(/^(\.|\{repo\})\//, "") === path);
}
