import { mkdirSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { join } from "node:path";
import { inject } from "vitest";
import { writeFiles } from "../../support/scratch.ts";
import { packObjects, readFixture, runGit, unpackObjects } from "./fixtures.ts";
import { createPortableProject } from "./projects.ts";

const scratchPlaceholder = "@SCRATCH@";

/** Above the largest pid that Linux gives, so that no record in a fixture names a live process. */
const deadPid = 2 ** 22 + 1;

const noBootId = "00000000-0000-0000-0000-000000000000";

const withoutMachine = (path: string, text: string, scratch: string) =>
  path.endsWith("/run.owner")
    ? String(deadPid)
    : text
        .replaceAll(scratch, scratchPlaceholder)
        .replace(/("pid": ?)\d+/g, `$1${deadPid}`)
        .replace(/("started": ?")[\da-f-]{36}/g, (_, key) => key + noBootId);

const notStored = /\/\.bubblewrap$|\/\.git\/(.+\/)?(hooks|logs|index|description|COMMIT_EDITMSG)$/;

/** The project and the home folder as plain data, with placeholders for what belongs to this machine. */
export function captureProject({ scratch }) {
  const snapshot = { checkouts: [], emptyFolders: [], files: {}, packs: {} };
  const visit = (folder: string) => {
    const entries = readdirSync(join(scratch, folder), { withFileTypes: true });
    if (entries.length === 0) snapshot.emptyFolders.push(folder);
    for (const entry of entries) {
      const path = `${folder}/${entry.name}`;
      if (entry.name === ".git") snapshot.checkouts.push(folder);
      if (notStored.test(path)) continue;
      if (entry.name === "objects") {
        snapshot.packs[folder] = packObjects(join(scratch, folder), [scratch, inject("product")]);
      } else if (entry.isDirectory()) {
        visit(path);
      } else {
        const text = new TextDecoder("utf-8", { fatal: true }).decode(readFileSync(join(scratch, path)));
        snapshot.files[path] = withoutMachine(path, text, scratch);
      }
    }
  };
  visit("project");
  visit("home");
  return snapshot;
}

/** A project as a release left it, with today's `vibe` and an agent that has not been called yet. */
export function restoreProject(release: string, name: string) {
  const { checkouts, emptyFolders, files, packs } = readFixture(release, name);
  const project = createPortableProject();
  const { scratch } = project;
  const fill = (text) => text.replaceAll(scratchPlaceholder, scratch);
  rmSync(project.root, { recursive: true });
  for (const folder of emptyFolders) mkdirSync(join(scratch, folder), { recursive: true });
  writeFiles(scratch, Object.fromEntries(Object.entries(files).map(([path, text]) => [path, fill(text)])));
  for (const [folder, pack] of Object.entries(packs)) {
    mkdirSync(join(scratch, folder, "objects"));
    unpackObjects(join(scratch, folder), pack);
  }
  for (const folder of checkouts) runGit(join(scratch, folder), ["reset", "--quiet"]);
  return project;
}
