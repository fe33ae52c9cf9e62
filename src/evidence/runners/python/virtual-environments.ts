import { readdir, realpath, rm, writeFile } from "node:fs/promises";
import { join, resolve } from "node:path";

const hookName = "vibe-startup.pth";
const hook =
  'import os, runpy; folder = os.environ.get("VIBE_PYTHON_STARTUP"); folder and runpy.run_path(folder + "/sitecustomize.py", run_name="vibe_startup")\n';

/**
 * A virtual environment ignores `PYTHONUSERBASE`, so a command that sets `PYTHONPATH` would lose the hooks
 * there. This puts a startup file into those of the checkout, and returns a function that removes it.
 */
export async function hookVirtualEnvironments(
  checkout: string,
  command: string,
): Promise<() => Promise<void>> {
  const root = await realpath(checkout);
  const named = (pattern: RegExp): string[] => [...command.matchAll(pattern)].map(([, path = ""]) => path);
  const names = [".venv", "venv", ...named(/([\w./-]+)\/bin\b/g)];
  const libraries = [".", ...named(/\bcd +["']?([\w./-]+)/g)].flatMap((folder) =>
    names.map((name) => resolve(root, folder, name, "lib")),
  );
  // The command's own code may have left a link that leads out of the checkout.
  const isOwn = async (path: string): Promise<boolean> =>
    path.startsWith(`${root}/`) && (await realpath(path).catch(() => undefined)) === path;
  const folders: string[] = [];
  for (const library of new Set(libraries)) {
    for (const version of await readdir(library).catch(() => [])) {
      const folder = join(library, version, "site-packages");
      if (!(await isOwn(folder))) continue;
      await writeFile(join(folder, hookName), hook, { flag: "wx" }).catch(() => {});
      folders.push(folder);
    }
  }
  return async () => {
    for (const folder of folders)
      if (await isOwn(folder)) await rm(join(folder, hookName), { force: true }).catch(() => {});
  };
}
