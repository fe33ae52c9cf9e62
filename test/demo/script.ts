import type { Conversation, Move } from "../support/scripted-model.ts";
import { NEW_TESTS, plan, review, spec } from "./answers.ts";
import { fixture } from "./seed.ts";

/** One job: the commands that the model runs, and then what it reports. */
interface Part {
  commands: string[];
  claim: string;
  body: string;
  data?: object;
}

const READ_CODE = "cat src/split.js test/split.test.js";

const callSplit = (args: string) =>
  `node -e 'import("./src/split.js").then((m) => console.log(m.splitBill(${args})))'`;
const save = (path: string, source: string) => `cat > ${path} <<'EOF'\n${fixture(`work/${source}`)}EOF`;
const addTests = save("test/total.test.js", "total.test.js");

/** It runs only its own new tests, and so misses that it has broken an old one. */
const hastyCoder: Part = {
  commands: [
    "cat src/split.js",
    `${addTests}\n${NEW_TESTS}`,
    save("src/split.js", "split.hasty.js"),
    NEW_TESTS,
  ],
  claim: "Fixed the rounding. All tests pass.",
  body: "The share is rounded down, and the first person pays what is left. I added test/total.test.js, which failed before the change and passes now.",
};

const repairingCoder: Part = {
  commands: [READ_CODE, addTests, save("src/split.js", "split.repaired.js"), `${NEW_TESTS} && npm test`],
  claim: "Leftover cents now go out one each, and the whole suite passes.",
  body: "The last attempt gave the whole remainder to one person, which broke R2. I kept its tests, spread the remainder one cent at a time, and ran both verification commands.",
};

function partFor(role: string, { prompt, results }: Conversation): Part | undefined {
  const leftoverLine = Number(results.join("\n").match(/(\d+):\s+const leftover/)?.[1]);
  const parts: Record<string, Part> = {
    complexity_assessor: {
      commands: ["git ls-files && cat src/split.js"],
      claim: "The task is simple.",
      body: "One function is at fault, and the issue says what it should return.",
      data: { complexity: "simple" },
    },
    spec_gatherer: {
      commands: [READ_CODE, callSplit("1000, 3")],
      claim: "Traced the bug and wrote two requirements.",
      body: "I reproduced the lost cent. The existing tests also ask for even shares, which must stay true.",
      data: spec,
    },
    planner: {
      commands: [`cat package.json && ${READ_CODE}`, NEW_TESTS],
      claim: "Planned one subtask.",
      body: "The first verification command fails today. The second guards the existing behaviour.",
      data: plan,
    },
    coder: prompt.includes("<prior_context>") ? repairingCoder : hastyCoder,
    qa_reviewer: {
      commands: [
        'git diff "$VIBE_BASE_SHA" -- src test',
        `grep -n leftover src/split.js && ${callSplit("10.5, 3")}`,
      ],
      claim: "Approved, with one low finding.",
      body: "I held the diff against both requirements, read the verifiers' output, and tried a fractional total.",
      data: review(leftoverLine),
    },
  };
  return parts[role];
}

/** Like a real model, it learns its role, the frontmatter and the report's path from the prompt alone. */
export function nextMove(conversation: Conversation): Move {
  const contract = conversation.prompt.slice(conversation.prompt.lastIndexOf("## Your report"));
  const frontmatter = contract.match(/^---\n.*?\n---$/ms)?.[0] ?? "";
  const path = contract.match(/^\/.*\.md$/m)?.[0];
  const part = partFor(frontmatter.match(/^skill: (.*)$/m)?.[1] ?? "", conversation);
  if (!part || !path) return { text: "The demo's script has no part for this job." };

  const shell = part.commands[conversation.turn];
  if (shell) return { shell };
  if (conversation.turn > part.commands.length) return { text: part.claim };
  const sections = [
    frontmatter.replace(/^claim: .*$/m, `claim: ${part.claim}`),
    part.body,
    part.data && `\`\`\`json\n${JSON.stringify(part.data, null, 2)}\n\`\`\``,
  ];
  return { write: { path, content: `${sections.filter(Boolean).join("\n\n")}\n` } };
}
