import type { Runner } from "../runner.ts";
import { listenInPython } from "./python.ts";

/** Its plugin is hooks/python/pytest_hook.py. */
export const pytest: Runner = {
  name: "pytest",
  listen: (options) => listenInPython(options, { name: "pytest", variable: "VIBE_PYTEST", namesOf }),
};

/** An id is `file::Class::test[parameters]`, where the parameters can be any text. */
function namesOf(id: string): string[] {
  const [, path = "", parameters = ""] = /::([^[]*)(.*)/s.exec(id) ?? [];
  const names = path.split("::");
  return [...names.slice(0, -1), `${names.at(-1)}${parameters}`];
}
