import { createHash } from "node:crypto";
import { type GitHub, noBlindRetry, untilDone } from "../api/client.ts";
import type { WantedCheck } from "../pages/checks.ts";

const annotationsPerRequest = 50;

/** Creates each check already completed, unless the commit has that very check. */
export function putChecks(
  github: GitHub,
  commit: string,
  checks: readonly WantedCheck[],
  detailsUrl: string,
): Promise<void> {
  const { api, at } = github;
  return untilDone(async () => {
    const existing = await api.paginate(api.checks.listForRef, { ...at, ref: commit, per_page: 100 });
    for (const { name, conclusion, annotations, actions, ...text } of checks) {
      const external_id = createHash("sha256")
        .update(JSON.stringify([conclusion, text, annotations, actions]))
        .digest("hex");
      const batchFrom = (start: number): typeof text & Pick<WantedCheck, "annotations"> => ({
        ...text,
        annotations: annotations.slice(start, start + annotationsPerRequest),
      });
      const wanted = {
        name,
        head_sha: commit,
        external_id,
        status: "completed",
        conclusion,
        details_url: detailsUrl,
        ...(actions && { actions }),
      } as const;
      const run =
        existing.find((run) => run.name === name && run.external_id === external_id) ??
        (await api.checks.create({ ...at, ...noBlindRetry, ...wanted, output: batchFrom(0) })).data;
      // Updates append, so GitHub's own count says where to go on after a lost reply.
      for (
        let sent = run.output.annotations_count;
        sent < annotations.length;
        sent += annotationsPerRequest
      ) {
        await api.checks.update({ ...at, ...noBlindRetry, check_run_id: run.id, output: batchFrom(sent) });
      }
    }
  });
}
