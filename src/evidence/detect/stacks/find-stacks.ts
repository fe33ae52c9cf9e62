import { UserError } from "../../../errors.ts";
import type { Folder } from "../folder.ts";
import { cargo, cmake, go, java, make } from "./compiled.ts";
import { node } from "./node.ts";
import { python } from "./python.ts";
import type { Stack } from "./stack.ts";

export interface PlacedStack extends Stack {
  /** From the root, which is `.`. */
  folder: string;
}

const manifest =
  /^(package\.json|pyproject\.toml|setup\.py|tox\.ini|requirements\.txt|Cargo\.toml|go\.mod|CMakeLists\.txt|pom\.xml|(build|settings)\.gradle(\.kts)?)$/;
/** Projects in these folders are samples, test data or other people's. */
const notOwn =
  /(^|\/)([._][^/]*|node_modules|vendor|third[-_]?party|extern(al)?|deps|docs?|(examples?|samples?|demos?|templates?|fixtures?|bench(es|marks?)?|fuzz(ing)?|playgrounds?|e2e|tests?)([-_][^/]*)?|testdata)(\/|$)/i;

export function isWithinFolder(path: string, folder: string): boolean {
  return folder === "." || path === folder || path.startsWith(`${folder}/`);
}

/** The stacks at the root, and those in subfolders that have tests of their own. Outermost first. */
export function findStacks(root: Folder, cmakeOptions: readonly string[]): PlacedStack[] {
  const finders = [node, python, cargo, go, (folder: Folder) => cmake(folder, cmakeOptions), java];
  const found: PlacedStack[] = finders.flatMap((find) => {
    const stack = find(root);
    return stack ? { ...stack, folder: "." } : [];
  });
  for (const folder of root.foldersWith(manifest).filter(({ path }) => !notOwn.test(path))) {
    for (const find of finders) {
      const stack = ifReadable(() => find(folder));
      const isCovered = found.some(
        (outer) =>
          outer.language === stack?.language &&
          outer.coversSubfolders &&
          isWithinFolder(folder.path, outer.folder),
      );
      if (stack?.hasTests && !isCovered) found.push({ ...stack, folder: folder.path });
    }
  }
  // Make counts only where nothing else has tests, since it usually wraps them.
  if (found.some(({ hasTests }) => hasTests))
    return found.map((stack) => (stack.hasTests ? stack : { ...stack, tests: [] }));
  const fallback = found.every(({ tests }) => tests.length === 0) && make(root);
  return fallback ? [...found, { ...fallback, folder: "." }] : found;
}

/** For where a broken manifest is no reason to stop. */
export function ifReadable<T>(find: () => T): T | undefined {
  try {
    return find();
  } catch (error) {
    if (error instanceof UserError) return undefined;
    throw error;
  }
}
