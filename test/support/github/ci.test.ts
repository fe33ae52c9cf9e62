import { expect, test } from "vitest";
import { at, refusal, scene } from "./test-scene.ts";

test("a job of the repository's CI is announced with its branch, and its log can be read", async () => {
  const { github, repo, api } = await scene();
  const sha = repo.commit({ branch: "topic", files: { "c.txt": "3" } }).payload.after;
  const number = repo.openPull({ title: "Topic", head: "topic" });
  const { checkRun, workflowRun } = repo.reportCheck({
    sha,
    name: "lint",
    conclusion: "failure",
    log: "Bad",
  });

  expect(workflowRun.payload.workflow_run).toMatchObject({
    head_branch: "topic",
    pull_requests: [{ number }],
  });
  const job_id = checkRun.payload.check_run.id;
  expect((await api.actions.downloadJobLogsForWorkflowRun({ ...at, job_id })).data).toMatch(/Z Bad$/);
  expect(github.violations).toEqual([]);
});

test("a file is read from the default branch, and not sent again while it is the same", async () => {
  const { repo, api } = await scene();
  const file = { ...at, path: "docs/c.txt" };
  expect(await refusal(api.repos.getContent(file))).toMatch(/^404/);
  repo.commit({ files: { [file.path]: "three\n" } });
  const { data, headers } = await api.repos.getContent(file);
  expect(atob(data.content)).toBe("three\n");
  expect((await api.repos.getContent({ ...file, mediaType: { format: "raw" } })).data).toBe("three\n");

  const again = () => refusal(api.repos.getContent({ ...file, headers: { "if-none-match": headers.etag } }));
  expect(await again()).toMatch(/^304/);
  repo.commit({ files: { [file.path]: "four\n" } });
  expect(await again()).toBe("accepted");
});
