import { createHash } from "node:crypto";
import { attemptFiles } from "./attempt.ts";
import type { WorkerJob } from "./job.ts";

type Assignment = Pick<WorkerJob, "agent" | "skill" | "runId" | "mission" | "directory" | "readOnly">;

export function claimDigest(mission: string): string {
  return createHash("sha256").update(mission.trim()).digest("hex").slice(0, 16);
}

/** The path is spelled out, as some agents hide variables from their tools. */
function reportContract(job: Assignment): string {
  const mutation = job.readOnly
    ? "This job is read-only: change nothing in the repository, and commit nothing. If you did change something, say `code_mutation: true`."
    : "Say `code_mutation: false` if you changed no file of the repository.";
  return `## Your report

Nobody is here to answer questions, and nobody reads your replies. The one thing that you deliver is a Markdown report. Without it the job has failed, however good the work.

Write it last, once everything else is done: soon after it appears you may be stopped. It opens with this frontmatter:

---
run_id: ${job.runId}
agent: ${job.agent}
skill: ${job.skill}
status: completed
claim: <one line: what you delivered, or what stopped you>
claim_digest: ${claimDigest(job.mission)}
code_mutation: ${!job.readOnly}
---

- Copy \`run_id\`, \`agent\`, \`skill\` and \`claim_digest\` exactly.
- \`status\` is \`completed\` when the whole job is done, \`partial\` when some of it is left, \`failed\` when you could not do it, and \`blocked\` when it needs something that only a person can give. Your claim is checked against the evidence, so say what is true.
- ${mutation}
- Below the frontmatter, say what you did, how you checked it and what remains. If you were asked for a fenced \`json\` block, it comes last.

Write the report to exactly this path, which is also in \`VIBECRAFTED_REPORT_PATH\`:

${attemptFiles(job.directory).report}
`;
}

export function composePrompt(job: Assignment, attachments = ""): string {
  return [job.mission.trim(), attachments, reportContract(job)].filter(Boolean).join("\n\n");
}

/** Stands in for a prompt that the agent would refuse for its length. */
export function promptByReference(job: Assignment): string {
  const path = attemptFiles(job.directory).prompt;
  return `Your mission is too long for one message. Before anything else, read it, in parts, from:\n\n${path}\n\n${reportContract(job)}`;
}
