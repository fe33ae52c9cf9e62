import { expect, test } from "vitest";
import { createHosted } from "../../support/hosted.ts";
import { cut, planText } from "../../support/plans.ts";

const places = ({ annotations }) =>
  annotations.map(({ path, start_line, annotation_level }) => `${annotation_level} ${path}:${start_line}`);

test("500 multibyte findings arrive in batches, errors first, and once though replies are lost", async () => {
  const lint = `for n in $(seq 250); do
    echo "$PWD/src/größe.c:$n:1: warning: ${"警".repeat(200)}"
    echo "größe.c:$n:1: error: ${"🔥".repeat(200)}"
  done; false`;
  const { github, repo, action, headOf } = await createHosted({
    config: '[pipeline]\nvalidation_commands = ["bash lint.sh"]',
    files: {
      "src/größe.c": "\n".repeat(250),
      "lint.sh": lint,
      "plan.toml": planText([cut("good", "touch good"), cut("bad", "touch bad", "bash lint.sh")]),
    },
  });
  const batches: number[] = [];
  github.intercept(({ body }) => {
    const size = body?.output?.annotations?.length;
    return size && [1, 4, 10].includes(batches.push(size)) ? "drop" : undefined;
  });

  const job = await action({ inputs: { plan: "plan.toml" } });

  const runs = repo.checkRuns(headOf(repo.pulls[0].number));
  const verify = runs.find(({ name }) => name === "vibe / verify");
  const each = (level) => Array.from({ length: 250 }, (_, index) => `${level} src/größe.c:${index + 1}`);
  expect(places(verify), job.log).toEqual([...each("failure"), ...each("warning")]);
  expect(verify.annotations[0]).toMatchObject({ title: "bash lint.sh", message: "🔥".repeat(200) });
  expect(batches).toEqual(Array(10).fill(50));
  expect(verify.output.summary).not.toContain("without an annotation");
});

test("the findings of READ cuts land on their lines, cut to size, and those with no place are in the summary", async () => {
  const issues = [
    { severity: "low", title: "Wording", detail: "Say more.", file: "./README.md", line: 1 },
    { severity: "high", title: "題".repeat(300), detail: "🔥".repeat(20_000), file: "a/same.go", line: 3 },
    { severity: "medium", title: "No changelog", detail: "Add one." },
  ];
  const read = { workflow: "review", mode: "read", mutation: "forbid" };
  const output = "same.go:1:1: ambiguous\ngone.go:2:1: untracked\n    only_test.go:2: got 2\n";
  const { repo, action } = await createHosted({
    files: {
      "a/same.go": "\n\n\n",
      "b/same.go": "\n",
      "b/only_test.go": "\n\n",
      "review.json": JSON.stringify({ verdict: "changes_requested", issues }),
      "output.txt": output,
      "plan.toml": planText([
        cut("review", "answer < review.json", "true", read),
        cut("test", "true", "cat output.txt; false", read),
      ]),
    },
  });

  const job = await action({ inputs: { plan: "plan.toml" } });

  const [check] = repo.checkRuns(repo.git("rev-parse", "trunk"));
  expect(check?.name, job.log).toBe("vibe / plan: Test plan");
  expect(places(check)).toEqual(["failure a/same.go:3", "failure b/only_test.go:2", "notice README.md:1"]);
  const pointer = `Cut short here. The whole is in \`.vibe/tasks/${job.outputs.task}\``;
  expect(check.annotations[0].message).toContain(`🔥…\n\n${pointer}`);
  expect(check.output.summary).toContain("- error: `same.go:1: ambiguous`\n- error: `gone.go:2: untracked`");
  expect(check.output.summary).toContain("No changelog");
  expect(check.output.summary).toContain(pointer);
});

test("a failed cut shows its own output, and is not annotated on code that lacks its work", async () => {
  const { repo, action, headOf } = await createHosted({
    files: {
      "a.c": "\n",
      "lint.sh": "grep -q bad a.c || exec echo all clean; echo 'a.c:1:1: error: too bad'; false",
      "plan.toml": planText([cut("good", "touch good"), cut("bad", "echo bad >a.c", "bash lint.sh")]),
    },
  });

  await action({ inputs: { plan: "plan.toml" } });

  const verify = repo.checkRuns(headOf(repo.pulls[0].number)).find(({ name }) => name === "vibe / verify");
  expect(verify.annotations).toEqual([]);
  expect(verify.output.summary).toContain("$ bash lint.sh\na.c:1:1: error: too bad");
  expect(verify.output.summary).not.toContain("all clean");
});

test("a tool in a subfolder is annotated there, and never past the end of the file", async () => {
  const read = { workflow: "review", mode: "read", mutation: "forbid" };
  const output = [2, 3].map((line) => `src/index.ts(${line},1): error TS1005: Wrong.\n`).join("");
  const { repo, action } = await createHosted({
    files: {
      "src/index.ts": "\n\n\n",
      "web/src/index.ts": "\n\n",
      "web/output.txt": output,
      "plan.toml": planText([cut("types", "true", "cd web && tail output.txt && false", read)]),
    },
  });

  await action({ inputs: { plan: "plan.toml" } });

  const [check] = repo.checkRuns(repo.git("rev-parse", "trunk"));
  expect(places(check)).toEqual(["failure web/src/index.ts:2"]);
  expect(check.output.summary).toContain("- error: `src/index.ts:3: TS1005: Wrong.`");
});
