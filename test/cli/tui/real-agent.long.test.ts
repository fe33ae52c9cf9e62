import { chromium } from "playwright-core";
import { expect, onTestFinished, test } from "vitest";
import { TaskStore } from "../../../src/task/store.ts";
import { agentsPath } from "../../support/agents.ts";
import { planOf, subtask } from "../../support/fleet.ts";
import { cut, planText } from "../../support/plans.ts";
import { createProject } from "../../support/project.ts";
import { writeFiles } from "../../support/scratch.ts";
import { startScriptedModel } from "../../support/scripted-model.ts";
import { openTui } from "../../support/tmux.ts";
import { requireTool } from "../../support/tools.ts";
import { writeReport } from "../../worker/workbench.ts";

const styles = {
  1: "font-weight:bold",
  2: "opacity:.6",
  7: "background:#c9d1d9;color:#0d1117",
  31: "color:#ff7b72",
  32: "color:#56d364",
  33: "color:#e3b341",
  36: "color:#56d4dd",
};

/** Draws what `capture-pane -e` gives. */
async function photograph(screen: string, executablePath: string, path: string) {
  let active: number[] = [];
  const html = screen.split("\x1b[").map((part, at) => {
    const [, codes, text] = at === 0 ? ["", "0", part] : /^([\d;]*)m(.*)$/s.exec(part);
    for (const code of codes.split(";").map(Number))
      active = code === 0 ? [] : [...active.filter((old) => code < 30 || code > 39 || old < 30), code];
    const escaped = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;");
    return `<span style="${active.map((code) => styles[code] ?? "").join(";")}">${escaped}</span>`;
  });
  const browser = await chromium.launch({ executablePath });
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ deviceScaleFactor: 1.5 });
  const look =
    "display:inline-block;padding:12px;background:#0d1117;color:#c9d1d9;font:15px/18px 'DejaVu Sans Mono'";
  await page.setContent(`<body style="background:#0d1117"><pre style="${look}">${html.join("")}</pre>`);
  await page.locator("pre").screenshot({ path });
}

/** With TUI_PICTURE=docs/tui.png, this takes the manual's picture. */
test("the proof of a change, and claude's tool, attempt and cost, are shown as they come", async (context) => {
  const code = (sum: string) => `exports.total = (prices) => ${sum};\n`;
  const roundingTest = `require("node:test")("rounds to cents", () => require("node:assert").equal(require("./cart.js").total([0.1, 0.2]), 0.3));\n`;
  const project = createProject({
    folder: "shop",
    files: {
      "cart.js": code("prices.reduce((a, b) => a + b)"),
      "notes/code": code("Math.round(prices.reduce((a, b) => a + b) * 100) / 100"),
      "notes/test": roundingTest,
    },
    config: '[pipeline]\napprovals = ["plan"]\nmax_revert_secs = 0',
    roles: {
      planner: planOf([
        subtask("Round", "cp notes/code cart.js; cp notes/test cart.test.js", ["node --test"]),
      ]),
    },
  });
  const store = new TaskStore(project.root);
  for (const title of [
    "Round the cart's total to cents",
    "Let customers save a cart",
    "Export orders as CSV",
  ])
    store.create({ title, description: "" });
  await project.vibe("run", "1");
  await project.vibe("approve", "1");
  await project.vibe("run", "1", "--resume");
  await project.vibe("run", "2");

  const model = await startScriptedModel(({ prompt, turn }) => {
    if (turn > 0) return { text: "Done.\x1b[2J\x1b[31m 完了" };
    return { shell: prompt.includes("Repair round") ? "sh test/checkout.sh" : writeReport() };
  });
  onTestFinished(model.close);
  expect(new URL(model.env.ANTHROPIC_BASE_URL).hostname).toBe("127.0.0.1");
  const env = { ...model.env, PATH: `${agentsPath}:${project.env.PATH}` };
  project.commit({ "test/checkout.sh": "sleep 100\n" });
  const cuts = [
    cut("payment-client", "", "true", { agent: "claude" }),
    cut("checkout", "", "false", { agent: "claude", depends_on: ["payment-client"] }),
    cut("refunds", "true", "true", { depends_on: ["checkout"] }),
    cut("remove-old-client", "true", "true", { depends_on: ["refunds"] }),
  ];
  const meta = { name: "Move to the new payments API", repo: "." };
  writeFiles(project.root, { "plan.toml": planText(cuts, { repair_rounds: 1 }, { meta }) });
  const tui = await openTui(context, project);
  tui.press("End", "Enter", "4");
  await tui.shows(
    "Fail without the change, and pass with it",
    /rounds to cents +cart.test.js/,
    "0.30000000000000004",
  );

  project.startVibe(["dispatch", "plan.toml"], { env });
  tui.press("Escape");
  await tui.shows("running build");
  tui.press("Home", "2");
  await tui.shows("checkout: Done. 完了", "checkout: bash sh test/checkout.sh");
  tui.press("3");
  const screen = await tui.shows(
    /done +1 +\S+ +\$0\.\d\d +payment-client/,
    /running +2 +\S+ +≥\$0\.\d\d +checkout\n└ bash sh test\/checkout.sh/,
  );
  const picture = tui.screen("-e", "-N");
  const [, cost] = /cost (≥\$\S+)/.exec(screen);
  expect((await project.vibe("history", "4")).stdout).toContain(cost);
  if (process.env.TUI_PICTURE)
    await photograph(
      picture,
      requireTool(context, "chromium", "no picture is taken"),
      process.env.TUI_PICTURE,
    );
});
