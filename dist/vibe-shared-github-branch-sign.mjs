import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  costText,
  hasCheckOfEarlierRun,
  headlineOf,
  tokensText,
  verificationOf
} from "./vibe-shared-github-pages-verdict.mjs";
import {
  ignoreStatus
} from "./vibe-shared-github-api-client.mjs";
import {
  reportData,
  reviewSchema
} from "./vibe-shared-checkout-reader-checkout.mjs";
import {
  parseReport
} from "./vibe-shared-process-keeper-files.mjs";
import {
  tokensOf
} from "./vibe-shared-run-budget.mjs";
import {
  plannedCuts
} from "./vibe-shared-task-records-branch-file.mjs";
import {
  renderEvidence,
  states,
  summariseProof
} from "./vibe-shared-files-lock.mjs";
import {
  subtasksOf
} from "./vibe-shared-task-documents-schemas.mjs";
import {
  blockText,
  inlineCode,
  inlineText,
  table
} from "./vibe-shared-text-markdown.mjs";
import {
  clipMarkdown,
  clipText
} from "./vibe-shared-files-files.mjs";
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/github/pages/worker-reports.ts
var maxReports = 30;
var maxStatementBytes = 300;
function withReports(task, view) {
  if (view.kind !== "plan") return view;
  const reports = plannedCuts(task).flatMap(({ cut_id, report: file }) => {
    const { report } = parseReport(file && task.readText(file) || "");
    if (!report) return [];
    const isListed = view.qa && "data" in reportData(report, reviewSchema);
    const body = isListed ? report.body.slice(0, lastJsonFence(report.body)) : report.body;
    return [{ cut: cut_id, statement: report.statement, body: body.trim() }];
  });
  return { ...view, reports };
}
function lastJsonFence(body) {
  return [...body.matchAll(/^[ \t]*(?:`{3,}|~{3,}) ?json[ \t]*$/gim)].at(-1)?.index;
}
function reportsSection({ reports = [], name }, maxBytes, maxEach = maxBytes) {
  const told = reports.filter(({ statement, body }) => statement || body);
  if (told.length === 0) return "";
  const shown = told.slice(0, maxReports);
  const room = Math.floor(maxBytes / shown.length);
  const sections = shown.map(({ cut, statement, body }) => {
    const lead = `**${inlineText(cut)}**${statement && `: ${inlineText(clipText(statement, maxStatementBytes))}`}`;
    const left = Math.min(maxEach, room - Buffer.byteLength(lead) - 20);
    let text = "";
    for (let share = left; share >= 40; share = Math.floor(share * 0.7)) {
      text = blockText(clipText(body, share));
      if (Buffer.byteLength(text) <= left) break;
    }
    return [lead, text].filter(Boolean).join("\n\n");
  });
  const whole = `\`.vibe/tasks/${name}/reports\``;
  const more = told.length > shown.length ? [`${told.length - shown.length} more are in ${whole}.`] : [];
  const heading = "**What the workers report**, in their own words, which decide nothing:";
  return [heading, clipMarkdown(sections.join("\n\n"), maxBytes, whole), ...more].join("\n\n");
}

// src/github/pages/branch-notices.ts
var maxNamed = 5;
var unsignedNotice = "The commits are not signed. GitHub signs them only for an App or `GITHUB_TOKEN`, and not for a person's token.";
function branchNotices({ branch: { conflicts, left_out, is_unsigned } }) {
  const notices = [
    conflicts.length > 0 && `It conflicts with its base in ${named(conflicts)}. Comment \`/vibe update\` to have that resolved.`,
    left_out.length > 0 && `Vibe's changes to ${named(left_out)} conflicted with a force-push, and were left out. To have them made again: \`/vibe fix <text>\`.`,
    is_unsigned && unsignedNotice
  ];
  return notices.flatMap((notice) => notice ? `\u26A0\uFE0F ${notice}` : []);
}
function named(paths) {
  const shown = paths.slice(0, maxNamed).map((path) => inlineCode(path));
  return shown.join(", ") + (paths.length > maxNamed ? ` and ${paths.length - maxNamed} more` : "");
}

// src/github/pages/changed-verifiers.ts
var maxCommandBytes = 400;
function changedVerifiers({ verifierChanges }) {
  if (verifierChanges.length === 0) return void 0;
  const cell2 = (commands) => commands.map((command) => inlineCode(clipText(command, maxCommandBytes), { inTable: true })).join("<br>") || "none";
  const rows = verifierChanges.map(({ removed, added, asked_by }) => [
    cell2(removed),
    cell2(added),
    inlineText(asked_by)
  ]);
  return `\u26A0\uFE0F The planner changed its verifiers after work began.

${table(["Old command", "New command", "Asked by"], rows)}`;
}

// src/github/pages/plan-graph.ts
var maxNodes = 24;
var maxLabelLength = 60;
var looks = {
  failed: { sign: "\u274C", stroke: "#cf222e" },
  in_progress: { sign: "\u23F3", stroke: "#bf8700" },
  skipped: { sign: "\u23ED\uFE0F", stroke: "#8c959f" },
  pending: { sign: "\u26AA", stroke: "#8c959f" },
  done: { sign: "\u2705", stroke: "#2da44e" }
};
function foremost(steps, count) {
  const rank = ({ status }) => Object.keys(looks).indexOf(status);
  const kept = new Set(steps.toSorted((a, b) => rank(a) - rank(b)).slice(0, count));
  return steps.filter((step) => kept.has(step));
}
function signOf({ status, verifiers }) {
  return status === "done" && verifiers.length === 0 ? "\u2611\uFE0F" : looks[status].sign;
}
function planGraph(steps) {
  const shown = foremost(steps, maxNodes);
  const nodes = new Map(shown.map(({ id }, index) => [id, `s${index}`]));
  const rest = steps.filter(({ id }) => !nodes.has(id));
  const counts = Object.keys(looks).flatMap((status) => {
    const count = rest.filter((step) => step.status === status).length;
    return count > 0 ? `${count} ${status.replace("_", " ")}` : [];
  });
  const lines = [
    ...shown.map((step, index) => `s${index}["${signOf(step)} ${labelOf(step.title)}"]:::${step.status}`),
    ...rest.length > 0 ? [`rest(["and ${rest.length} more: ${counts.join(", ")}"])`] : [],
    ...shown.flatMap(
      ({ dependsOn }, index) => dependsOn.flatMap((id) => nodes.has(id) ? `${nodes.get(id)} --> s${index}` : [])
    ),
    ...[...new Set(shown.map(({ status }) => status))].map(
      (status) => `classDef ${status} stroke:${looks[status].stroke},stroke-width:2px`
    )
  ];
  return ["```mermaid", "flowchart LR", ...lines.map((line) => `  ${line}`), "```"].join("\n");
}
function labelOf(title) {
  const characters = [
    ...title.replace(/["`]/g, "'").replace(/[^\p{L}\p{M}\p{N}.,:/()_+'=?!-]+/gu, " ").replace(/direction (?=TB|TD|BT|RL|LR)/g, "direction: ").trim()
  ];
  return characters.slice(0, maxLabelLength).join("") + (characters.length > maxLabelLength ? "\u2026" : "");
}

// src/github/pages/requirement-table.ts
var maxPerCell = 6;
var maxTextBytes = 240;
function requirementTable(view) {
  const { spec, steps, qa } = view;
  if (!spec?.requirements.length) return void 0;
  const ids = new Set(spec.requirements.map(({ id }) => id));
  const rowOf = (name, own, findings) => [
    name,
    cell(own.map((step) => `${signOf(step)} ${short(step.title)}`)) || "\u2014",
    cell(verifiersOf(own, view)) || (own.length > 0 ? "\u26A0\uFE0F none" : "\u2014"),
    cell(findings.map(findingOf)) || (qa ? "none" : "\u2014")
  ];
  const issues = qa?.issues ?? [];
  const rows = spec.requirements.map(
    ({ id, description }) => rowOf(
      `**${short(id)}** ${short(description)}`,
      steps.filter(({ requirements }) => requirements.includes(id)),
      issues.filter(({ requirement }) => requirement === id)
    )
  );
  const otherSteps = steps.filter(({ requirements }) => !requirements.some((id) => ids.has(id)));
  const otherIssues = issues.filter(({ requirement }) => !ids.has(requirement ?? ""));
  if (otherSteps.length + otherIssues.length > 0)
    rows.push(rowOf("_Not tied to a requirement_", otherSteps, otherIssues));
  return table(["Requirement", "Subtasks", "Verifiers", "QA findings"], rows);
}
function verifiersOf(steps, view) {
  const { plan } = view;
  const check = hasCheckOfEarlierRun(view) ? void 0 : view.check;
  const own = steps.flatMap(({ verifiers }) => verifiers);
  const planned = (plan ? subtasksOf(plan) : []).filter(({ id }) => steps.some((step) => step.id === id)).flatMap(({ verification }) => verification);
  const red = steps.flatMap(
    ({ status, verifiers }) => status === "failed" ? verifiers.filter(({ ok }) => !ok) : []
  );
  const results = [...red, ...check?.verifiers ?? [], ...own];
  return [.../* @__PURE__ */ new Set([...own.map(({ command }) => command), ...planned])].map((command) => {
    const result = results.find((verifier) => verifier.command === command);
    const code = inlineCode(clipText(command, maxTextBytes), { inTable: true });
    return result ? `${result.ok ? "\u2713" : "\u2717"} ${code}` : `${code} (not run)`;
  });
}
function findingOf({ severity, title, file, line }) {
  const place = file && inlineCode(clipText(line ? `${file}:${line}` : file, maxTextBytes), { inTable: true });
  return `**${severity}** ${short(title)}${place ? ` (${place})` : ""}`;
}
function short(text) {
  return inlineText(clipText(text, maxTextBytes));
}
function cell(items) {
  const more = items.length > maxPerCell ? [`and ${items.length - maxPerCell} more`] : [];
  return [...items.slice(0, maxPerCell), ...more].join("<br>");
}

// src/github/pages/report.ts
var maxRows = 40;
var maxListed = 10;
var maxProseBytes = 8e3;
var maxReportsBytes = 24e3;
function paragraphs(...parts) {
  return parts.filter(Boolean).join("\n\n");
}
function reasonOf({ state, run }) {
  return ["gate", "running", "concerns"].includes(state.name) ? void 0 : run?.last_error ?? void 0;
}
function verdictLine(view) {
  return `${states[view.state.name].icon} **${headlineOf(view)}.**`;
}
function factsOf(view) {
  const { qa } = view;
  const verification = verificationOf(hasCheckOfEarlierRun(view) ? { ...view, check: void 0 } : view);
  const count = qa?.issues.length;
  const findings = count ? `, with ${count} ${count === 1 ? "finding" : "findings"}` : "";
  return [
    ...verification ? [`${inlineText(verification.title)}.`] : [],
    ...qa ? [`QA: ${qa.verdict.replace("_", " ")}${findings}.`] : []
  ];
}
function reportOf(view, links) {
  const { verdict, evidence, footer } = reportParts(view, links);
  return paragraphs(verdict, purposeOf(view), evidence, reportsSection(view, maxReportsBytes), footer);
}
function prose(text) {
  return clipMarkdown(blockText(text), maxProseBytes, "the task's files");
}
function purposeOf({ spec, kind, task }) {
  return prose(spec?.summary ?? (kind === "plan" ? task.description : ""));
}
function reportParts(view, links) {
  const { qa, steps, check } = view;
  const reason = reasonOf(view);
  const requirements = requirementTable(view);
  const verdict = paragraphs(
    [verdictLine(view), ...factsOf(view)].join(" "),
    reason && prose(reason),
    ...branchNotices(view),
    hasCheckOfEarlierRun(view) ? "The last final check is of an earlier run." : proofOf(view),
    qa && check && view.reviewedTree !== check.tree && "\u26A0\uFE0F The code has changed since QA reviewed it."
  );
  const evidence = paragraphs(
    changedVerifiers(view),
    requirements ?? listOf(qa?.issues.map(findingOf) ?? []),
    steps.length > 1 && planGraph(steps),
    // Beside the requirements, the steps are worth a table only if one needs explaining.
    (requirements ? steps.some(({ status }) => status === "failed") : steps.length > 0) && stepTable({ ...view, steps: foremost(steps, maxRows) }),
    steps.length > maxRows && `The plan has ${steps.length} steps in all.`
  );
  return { verdict, evidence, footer: footerOf(view, links) };
}
function proofOf({ check }) {
  if (!check) return void 0;
  const { proof, concerns } = check;
  const isListed = proof?.result === "fails_without" && proof.failures.length > 0;
  const sign = proof?.result === "fails_without" ? "\u{1F9EA}" : "\u26A0\uFE0F";
  const warnings = (proof?.warnings ?? []).filter((warning) => !concerns.some(({ file }) => file === warning.file)).map(({ file, line, message }) => `\u26A0\uFE0F ${inlineCode(`${file}:${line}`)} ${inlineText(message)}`);
  return paragraphs(
    ...renderEvidence(check, maxListed),
    proof && !isListed && `${sign} **Proof:** ${inlineText(summariseProof(proof))}`,
    listOf(warnings)
  );
}
function listOf(items) {
  const more = items.length > maxListed ? [`and ${items.length - maxListed} more`] : [];
  return [...items.slice(0, maxListed), ...more].map((item) => `- ${item}`).join("\n");
}
function stepTable({ steps, kind }) {
  const verifiersOf2 = ({ verifiers }) => verifiers.map(({ command, ok }) => `${ok ? "\u2713" : "\u2717"} ${inlineCode(command, { inTable: true })}`).join("<br>");
  const rows = steps.map((step) => [
    inlineText(step.title),
    inlineText(
      step.status === "done" ? step.note || "done" : `${step.status.replace("_", " ")}. ${step.note}`
    ),
    String(step.attempts),
    verifiersOf2(step)
  ]);
  return table(
    [kind === "issue" ? "Subtask" : "Cut", "State", "Attempts", "Verifiers, in its own checkout"],
    rows
  );
}
function footerOf(view, links) {
  const files = {
    Spec: "spec.md",
    Plan: "plan.md",
    "QA report": `qa_report_${view.qa?.round}.md`,
    "Final check": "verify.md"
  };
  const linked = Object.entries(files).flatMap(
    ([name, file]) => links?.(file) ? `[${name}](${links(file)})` : []
  );
  return [...linked, ...spendingOf(view)].join(" \xB7 ");
}
function spendingOf({ run, spent: { cost, runs, lacksTokens } }) {
  if (!run) return [];
  const amount = tokensOf(run);
  const tokens = amount > 0 ? [`${tokensText({ amount, complete: !lacksTokens })} tokens`] : [];
  const time = durationOf(run.active_ms);
  if (runs <= 1) return [...tokens, ...cost ? [costText(cost)] : [], time];
  return [
    ...cost ? [`${costText(cost)} over ${runs} runs`] : [],
    `${[...tokens, time].join(" and ")} in the last run`
  ];
}
function durationOf(ms) {
  const seconds = Math.round(ms / 1e3);
  return seconds < 60 ? `${seconds} s` : `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

// src/github/branch/sign.ts
async function signCommits(head, published, { github, project, remote }) {
  const listing = await project.git(["rev-list", "--reverse", "--topo-order", head, "--not", ...published]);
  if (!listing) return { head, isSigned: true };
  const upload = `vibe/signing/${head}`;
  await remote.swap(`refs/${upload}`, void 0, head);
  const signed = /* @__PURE__ */ new Map();
  let isSigned = true;
  try {
    for (const commit of listing.split("\n")) {
      const described = await project.git(["log", "-1", "--format=%T%x00%P%x00%an%x00%ae%x00%B", commit]);
      const [tree = "", parents = "", name, email, text = ""] = described.split("\0");
      const credit = name === project.identity.name ? "" : `

Co-authored-by: ${name} <${email}>`;
      const { data } = await github.api.git.createCommit({
        ...github.at,
        tree,
        message: `${text.trimEnd()}${credit}`,
        parents: parents.split(" ").map((parent) => signed.get(parent) ?? parent)
      });
      if (data.tree.sha !== tree)
        throw new UserError(`GitHub changed the files of ${commit} while signing it.`);
      signed.set(commit, data.sha);
      isSigned &&= data.verification.verified;
    }
  } finally {
    await ignoreStatus([403, 404, 422], github.api.git.deleteRef({ ...github.at, ref: upload }));
  }
  const signedHead = signed.get(head) ?? head;
  await remote.fetch(signedHead);
  return { head: signedHead, isSigned };
}

export {
  unsignedNotice,
  branchNotices,
  withReports,
  reportsSection,
  paragraphs,
  reasonOf,
  verdictLine,
  factsOf,
  reportOf,
  prose,
  purposeOf,
  reportParts,
  listOf,
  stepTable,
  signCommits
};
