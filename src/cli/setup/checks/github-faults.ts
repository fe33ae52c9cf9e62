import { UserError } from "../../../errors.ts";
import { httpStatusOf } from "../../../github/api/client.ts";
import { explain } from "../../../github/api/errors.ts";
import { attempt, type DoctorResult } from "./result.ts";

/** As `attempt`, and a request that GitHub refuses is a failure too. */
export function attemptOnGitHub(
  check: string,
  usualFix: string,
  examine: () => Promise<DoctorResult[]>,
): Promise<DoctorResult[]> {
  return attempt(check, usualFix, () =>
    examine().catch((error: unknown) => {
      throw httpStatusOf(error) === undefined ? error : new UserError(explain(error));
    }),
  );
}
