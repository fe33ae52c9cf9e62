import { caveatOn } from "../../../history/figures.ts";
import type { Offer } from "../../../moves/offer.ts";
import { awaitsAcceptance } from "../../../task/state/state.ts";
import { type Line, paragraphs, prose, titled } from "../lines.ts";
import type { TaskDetail } from "../task-detail.ts";
import { planLines, reviewLines, specLines } from "./documents.ts";
import { evidenceLines, verdictLines } from "./evidence.ts";
import { workingLines } from "./steps.ts";

/** It leads with what waits for a person: the questions, the concerns, or the document at a gate. */
export function summaryLines(detail: TaskDetail, offer: Offer, now: number): Line[] {
  const { overview, spec, plan, qa, answer } = detail;
  const { state, task, reason, questions, last_answer, check } = overview;
  const gate = state.name === "gate" ? state.gate : undefined;
  const isEvidenceDue = gate === "merge" || awaitsAcceptance(state);
  const isExplained = gate !== undefined || isEvidenceDue || questions.length > 0 || overview.running;
  const specShown = spec ? specLines(spec) : [];
  const planShown = plan ? planLines(plan) : [];
  const decision =
    last_answer && `${last_answer.approved ? "Approved" : "Rejected"} at the ${last_answer.gate} gate`;
  return paragraphs(
    overview.synced ? prose("It is synced from GitHub, and read-only here.", "", "warning") : [],
    ...questions.map(({ by, text }) => titled(`The ${by} asks`, prose(text, "  "), "warning")),
    gate === "spec" && specShown,
    gate === "plan" && planShown,
    isEvidenceDue ? evidenceLines(overview) : verdictLines(overview),
    !isEvidenceDue &&
      check?.old === "other_code" &&
      prose(`Final check (${caveatOn(check)}): ${check.summary}`, "", "warning"),
    workingLines(overview, now),
    !isExplained && prose(reason),
    prose(
      [offer.first && !isExplained && `${offer.first}.`, offer.elsewhere].filter(Boolean).join(" "),
      "Next: ",
    ),
    prose([decision, last_answer?.comment].filter(Boolean).join(": ")),
    titled("Answer", prose(answer?.text, "  ")),
    titled("Request", [...prose(task.title, "  "), ...prose(task.description, "  ")]),
    qa && reviewLines(qa, overview.qa_old),
    gate !== "spec" && specShown,
    gate !== "plan" && planShown,
    [...prose(task.branch, "Branch: ", "quiet"), ...prose(overview.name, "Name:   ", "quiet")],
  );
}
