import { expect, test } from "vitest";
import { at, refusal, scene } from "./test-scene.ts";

const note = { path: "a.txt", start_line: 1, end_line: 1, annotation_level: "failure", message: "Wrong" };
const output = (fields) => ({ output: { title: "Title", summary: "Summary", ...fields } });
const annotated = (fields) => output({ annotations: [{ ...note, ...fields }] });

test("updates append annotations, and only the creating App may make them", async () => {
  const { repo, api, client } = await scene();
  const head_sha = repo.git("rev-parse", "trunk");
  const { data } = await api.checks.create({ ...at, name: "vibe", head_sha, ...annotated({}) });
  const run = { ...at, check_run_id: data.id };
  await api.checks.update({
    ...run,
    conclusion: "failure",
    ...output({ annotations: Array(50).fill(note) }),
  });

  expect((await api.checks.get(run)).data).toMatchObject({
    status: "completed",
    output: { annotations_count: 51 },
  });
  expect(await api.paginate(api.checks.listAnnotations, run)).toHaveLength(51);
  expect(
    await refusal(client(repo.workflowToken()).checks.update({ ...run, conclusion: "success" })),
  ).toMatch(/^403/);
  expect(repo.checkRuns(head_sha)).toMatchObject([{ name: "vibe", conclusion: "failure" }]);
});

test("a list shows the latest run of each name unless asked for all", async () => {
  const { repo, api } = await scene();
  const head_sha = repo.git("rev-parse", "trunk");
  for (const [index, name] of ["vibe", "vibe / qa", "vibe"].entries()) {
    await api.checks.create({ ...at, name, head_sha, external_id: `${index}` });
  }
  const list = async (query) =>
    (await api.paginate(api.checks.listForRef, { ...at, ref: "heads/trunk", ...query })).map(
      (run) => run.external_id,
    );

  expect(await list({ per_page: 1 })).toEqual(["2", "1"]);
  expect(await list({ filter: "all", check_name: "vibe" })).toEqual(["2", "0"]);
  expect(await list({ app_id: 1 })).toEqual([]);
});

test.each([
  ["51 annotations", output({ annotations: Array(51).fill(note) }), /No more than 50 items/],
  [
    "a summary of too many bytes",
    output({ summary: "é".repeat(32_768) }),
    /summary exceeds a maximum bytesize/,
  ],
  ["an oversize message", annotated({ message: "x".repeat(65_537) }), /message exceeds/],
  ["an oversize title", annotated({ title: "x".repeat(256) }), /title is too long/],
  ["columns across lines", annotated({ end_line: 2, start_column: 1 }), /"field":"annotations"/],
  ["an unknown commit", { head_sha: "1".repeat(40) }, /No commit found/],
  ["completion without a conclusion", { status: "completed" }, /conclusion/],
])("a check run is refused for %s", async (_, fields, reason) => {
  const { repo, api } = await scene();
  const head_sha = repo.git("rev-parse", "trunk");
  const result = await refusal(api.checks.create({ ...at, name: "vibe", head_sha, ...fields }));
  expect(result).toMatch(/^422/);
  expect(result).toMatch(reason);
  expect(repo.checkRuns(head_sha)).toEqual([]);
});
