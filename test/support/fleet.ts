import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";

const answer = (data) => `answer <<'JSON'\n${JSON.stringify(data)}\nJSON`;

export { answer };

export const spec = {
  summary: "Greet the user.",
  requirements: [{ id: "R1", description: "greeting.txt says hello", acceptance: ["It holds hello"] }],
};

/** A subtask whose coder runs `work`. */
export function subtask(title: string, work: string, verification: string[], more = {}) {
  return { title, description: `@run ${work}`, verification, requirements: ["R1"], ...more };
}

export function planOf(subtasks, parallel = false) {
  return answer({ approach: "Write the files.", phases: [{ name: "Work", parallel, subtasks }] });
}

export const approval = answer({ verdict: "approved", summary: "R1 is met.", issues: [] });

const defaultRoles = {
  complexity_assessor: answer({ complexity: "simple" }),
  spec_gatherer: answer(spec),
  spec_writer: answer(spec),
  spec_critic: answer({ verdict: "approved" }),
  planner: planOf([subtask("Add the greeting", "echo hello > greeting.txt", ["grep -q hello greeting.txt"])]),
  coder: 'obey "$(sed -n \'/^<subtask>/,/^<.subtask>/p\' <<<"$prompt")"',
  qa_reviewer: approval,
};

/**
 * A quick `[fleet]` agent, for tests whose subject is not the agent. `roles` holds a shell snippet
 * for each role; any other worker runs the lines of its prompt that start with `@run`.
 *
 * A snippet can read `$prompt`, `$call` (1 on this role's or cut's first launch) and `$notes`
 * (a folder shared with the test), and set `status`, `claim`, `body` and `extra` (frontmatter).
 */
export function scriptedFleet(notes: string, roles: Record<string, string> = {}) {
  mkdirSync(notes, { recursive: true });
  const snippets = { ...defaultRoles, coder_recovery: roles.coder ?? defaultRoles.coder, ...roles };
  const script = `#!/usr/bin/env bash
notes='${notes}'
prompt=$(cat)
name=\${VIBECRAFTED_DISPATCH_CUT_ID:-$VIBECRAFTED_SKILL}
[ \${#name} -lt 36 ] && [[ $name != fix-* && $name != merge-* ]] || name=$VIBECRAFTED_SKILL
echo "$name" >> "$notes/calls"
call=$(grep -cxF -- "$name" "$notes/calls")
printf '%s\\n' "$prompt" > "$notes/$name.$call.prompt"
status=completed claim=done body= extra=
answer() { body=$'\`\`\`json\\n'$(cat)$'\\n\`\`\`'; }
obey() { eval "$(sed -n 's/^@run //p' <<<"$1")"; }
report() {
  printf -- '---\\nrun_id: %s\\nagent: %s\\nskill: %s\\nstatus: %s\\nclaim: %s\\n%s\\n---\\n%s\\n' \\
    "$VIBECRAFTED_RUN_ID" "$VIBECRAFTED_AGENT" "$VIBECRAFTED_SKILL" "$status" "$claim" "$extra" "$body" \\
    > "$VIBECRAFTED_REPORT_PATH"
}
case $VIBECRAFTED_SKILL in
${Object.entries(snippets)
  .map(([role, snippet]) => `${role})\n${snippet}\n;;`)
  .join("\n")}
*) obey "$prompt" ;;
esac
report
`;
  const read = (name: string) =>
    existsSync(join(notes, name)) ? readFileSync(join(notes, name), "utf8") : "";
  return {
    notes,
    /** To commit to the repository. `config` is TOML that may open tables of its own. */
    files: (config = "", security = "") => ({
      "agent.sh": script,
      ".vibe/config.toml": `default_agent = "script"\n${config}\n[fleet.script]\ncommand = ["./agent.sh"]\n[security]\nwritable_paths = [${JSON.stringify(notes)}]\n${security}\n`,
    }),
    /** Each launch so far, by cut id or role. */
    calls: () => read("calls").split("\n").filter(Boolean),
    prompt: (name: string, call = 1) => read(`${name}.${call}.prompt`),
    has: (name: string) => existsSync(join(notes, name)),
    read,
  };
}
