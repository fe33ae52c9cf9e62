import { openConcernsOf, summariseFinalCheck } from "../../../task/records/verify-file.ts";
import { states } from "../../../task/state/state.ts";
import { inlineCode, inlineText } from "../../../text/markdown.ts";
import { nextOnGitHub } from "../../pages/status-comment.ts";
import { headlineOf } from "../../pages/verdict.ts";
import type { SlashCommand } from "../command.ts";
import { noTask, withRun } from "../command.ts";

const nothingWaits = "Nothing is waiting for an approval.";
const changedSince =
  "The pull request has changed since that version was shown. Look at it again, then approve.";

export const approveCommand: SlashCommand = {
  name: "approve",
  help: { summary: "Approves what is waiting at a gate, or accepts the concerns" },

  decide(request, intent, { view, head, areDocumentsEdited }) {
    if (!view) return noTask;
    if (intent.approval || intent.feedback) return nothingWaits;
    if (!states[view.state.name].moves.includes("approve"))
      return `${nothingWaits} ${headlineOf(view)}. ${nextOnGitHub(view.state.name)}`;
    if (areDocumentsEdited || (request.head && request.head !== head)) return changedSince;
    return { approval: request, ...withRun(intent) };
  },

  onPullRequest: {
    summary: "Accepts the concerns of the code as it is now",

    refusal({ at, head }, { pull, check, isJudgedElsewhere }) {
      if (head && head !== pull.head) return changedSince;
      if (check)
        return openConcernsOf(check).length > 0
          ? undefined
          : `${nothingWaits} ${inlineText(summariseFinalCheck(check))}.`;
      if (!isJudgedElsewhere)
        return "The latest commit had no result when you approved. Wait for one, or comment `/vibe verify`, and then approve.";
      // GitHub's times stop at seconds, so a tie counts.
      return pull.pushedAt >= at ? changedSince : undefined;
    },

    async work([{ actor }], work) {
      await work.accept(actor);
      const { isFromFork, isDependabots, head } = work.pull;
      if (!work.currentCheck && (isFromFork || isDependabots))
        return `${inlineCode(actor)} has accepted the concerns of ${head}. Re-run the job that checked it.`;
      await work.check();
      return undefined;
    },
  },
};
