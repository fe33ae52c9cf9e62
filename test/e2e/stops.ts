import { answer, approval, planOf, subtask } from "../support/fleet.ts";
import { changesRequested } from "../support/tasks.ts";

const once = (first: string, later: string) => `if [ $call = 1 ]; then\n${first}\nelse\n${later}\nfi`;
const simple = answer({ complexity: "simple" });

/**
 * How a task gets into each state in which it has stopped by itself. `repaired` is the config once a
 * person has done what the advice asks for first.
 */
export const stops = {
  gate: { config: '[pipeline]\napprovals = ["merge"]' },
  questions: { roles: { complexity_assessor: once("status=blocked claim='Which greeting?'", simple) } },
  budget: {
    config: "[pipeline]\nmax_duration_secs = 1",
    roles: { complexity_assessor: once("sleep 30", simple) },
    repaired: "",
  },
  environment: { config: '[workspace]\nsetup = ["false"]', repaired: "" },
  red: {
    config:
      '[pipeline]\nvalidation_commands = ["test ! -e greeting.txt -o -e fixed"]\nmax_validation_fix_attempts = 1',
    roles: { qa_fixer: once("touch other", "touch fixed") },
  },
  concerns: { roles: { planner: planOf([subtask("Greet", "touch greeting.txt", [])]) } },
  blocked: {
    config: "[pipeline]\nmax_qa_rounds = 1",
    roles: { qa_reviewer: once(changesRequested(), approval) },
  },
  failed: {
    config: "[pipeline]\nmax_subtask_attempts = 1",
    roles: {
      planner: planOf([subtask("Greet", "[ $call = 1 ] || touch greeting.txt", ["test -f greeting.txt"])]),
    },
  },
  ready: {},
  done: { roles: { spec_gatherer: "extra='no_change: true'" } },
};
