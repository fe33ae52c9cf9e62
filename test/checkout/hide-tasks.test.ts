import { expect, test } from "vitest";
import { deliver } from "../../src/checkout/delivery.ts";
import { sandboxedProject } from "./sandboxed-project.ts";

async function projectWithTasks() {
  const scene = await sandboxedProject({ "a.txt": "1", ".vibe/tasks/001/spec.md": "Old" });
  return { ...scene, head: scene.commit({ "a.txt": "2", ".vibe/tasks/002/spec.md": "New" }) };
}

test("a checkout for evidence has no task records, on disk or in git", async () => {
  const { open, head, base } = await projectWithTasks();
  const look = `ls .vibe; git ls-files .vibe; git status --porcelain; git rev-parse HEAD; git diff --name-only $VIBE_BASE_SHA`;
  const atHead = await open({ commit: head, isForEvidence: true });
  expect(await atHead.run(look)).toBe(`config.toml\n.vibe/config.toml\n${head}\na.txt`);
  const atBase = await open({ isForEvidence: true });
  expect(await atBase.run(look)).toBe(`config.toml\n.vibe/config.toml\n${base.commit}`);
});

test("a worker's checkout has no task records on disk, and its commits keep them", async () => {
  const { open, head, git } = await projectWithTasks();
  const { checkout, run } = await open({ branch: "work" });
  await checkout.continueOn("next", head);
  expect(await run("ls .vibe; git status --porcelain")).toBe("config.toml");
  await run("echo 3 > a.txt; git add --all; git commit -qm Own; touch b.txt");

  const terms = { message: "Rest", known: [], secrets: [], isProtected: () => false };
  const { commit } = await deliver(checkout, await checkout.status(), terms);

  expect(git("diff", "--name-only", head, commit)).toBe("a.txt\nb.txt");
  expect(git("log", "--format=%s", `${head}..${commit}`)).toBe("Rest\nOwn");
});
