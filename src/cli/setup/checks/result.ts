import { UserError } from "../../../errors.ts";

/** One line of the doctor's report. A failure or a warning has a fix. */
export interface DoctorResult {
  check: string;
  status: "ok" | "warning" | "failed" | "skipped";
  detail: string;
  fix?: string;
}

export const ok = (check: string, detail: string): DoctorResult => ({ check, status: "ok", detail });

export const skippedCheck = (check: string, detail: string): DoctorResult => ({
  check,
  status: "skipped",
  detail,
});

export function failed(check: string, detail: string, fix: string): DoctorResult {
  return { check, status: "failed", detail, fix };
}

export function warning(check: string, detail: string, fix: string): DoctorResult {
  return { check, status: "warning", detail, fix };
}

/** A `UserError` becomes a failure, so that the other checks still run. Its last line is its fix. */
export async function attempt(
  check: string,
  usualFix: string,
  examine: () => DoctorResult[] | Promise<DoctorResult[]>,
): Promise<DoctorResult[]> {
  try {
    return await examine();
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const [, detail = error.message, fix = usualFix] = /^(.*)\n(.+)$/s.exec(error.message) ?? [];
    return [failed(check, detail, fix)];
  }
}

export function reportLine({ status, check, detail, fix }: DoctorResult): string {
  const text = fix ? `${detail}\nFix: ${fix}` : detail;
  return `${status.padEnd(8)} ${check.padEnd(9)} ${text.replaceAll("\n", `\n${" ".repeat(19)}`)}`;
}
