import type { Runner } from "../runner.ts";
import { listenInPython } from "./python.ts";

/** Its hook is hooks/python/unittest_hook.py. */
export const unittest: Runner = {
  name: "unittest",
  listen: (options) => listenInPython(options, { name: "unittest", variable: "VIBE_UNITTEST", namesOf }),
};

/** An id is `module.Class.test`. The module is left out, since its name depends on how the run was started. */
function namesOf(id: string, module?: string): string[] {
  if (module === undefined || !id.startsWith(`${module}.`)) return [id];
  return [id.slice(module.length + 1).replace(".", " > ")];
}
