import { type GitHub, noBlindRetry, untilDone } from "../api/client.ts";

/** Gives a commit that is not Vibe's a skipped `vibe` check, so that requiring that check blocks nobody. */
export function skipRequiredCheck({ api, at }: GitHub, commit: string): Promise<void> {
  return untilDone(async () => {
    // Another pull request for one of Vibe's own heads must not replace its verdict.
    const { data } = await api.checks.listForRef({ ...at, ref: commit, check_name: "vibe" });
    if (data.total_count > 0) return;
    const output = {
      title: "Not one of Vibe's changes",
      summary: "Vibe did not make this commit, and has not judged it.",
    };
    await api.checks.create({
      ...at,
      ...noBlindRetry,
      name: "vibe",
      head_sha: commit,
      status: "completed",
      conclusion: "skipped",
      output,
    });
  });
}
