import { cp, mkdir, realpath, writeFile } from "node:fs/promises";
import { delimiter, join } from "node:path";
import { readUntrustedFile } from "../../../files/untrusted-file.ts";
import { hookPath, type Runner } from "../runner.ts";
import { readReports } from "./reports.ts";

const maxScriptMebibytes = 1;

/**
 * Whether the command, a script that it names or its Makefile sets NODE_OPTIONS. Only then is the shim used,
 * since it changes what `which node` says. `hooks/javascript/environment.cjs` asks the same of a package's script.
 */
function setsNodeOptions(command: string, checkout: string): boolean {
  const assignment = /\bNODE_OPTIONS *[:?]?=/;
  const words = [...new Set(command.match(/[\w./-]+/g))];
  const folders = [".", ...[...command.matchAll(/(?:\bcd|-C) +["']?([\w./-]+)/g)].map(([, it = ""]) => it)];
  const names = words.includes("make") ? [...words, "Makefile", "makefile", "GNUmakefile"] : words;
  const scripts = folders.flatMap((folder) =>
    names.map((name) => readUntrustedFile(join(checkout, folder, name), maxScriptMebibytes)),
  );
  return assignment.test(command) || scripts.some((it) => "text" in it && assignment.test(it.text));
}

/** Stands in for `node` where a command sets NODE_OPTIONS, and puts the preload back. */
function nodeShim(option: string, folder: string): string {
  const quote = (text: string): string => `'${text.replaceAll("'", "'\\''")}'`;
  return `#!/bin/sh
option=${quote(option)} folder=${quote(folder + delimiter)}
case $NODE_OPTIONS in *"$option"*) ;; *) export NODE_OPTIONS="$NODE_OPTIONS $option" ;; esac
while case $PATH in *"$folder"*) true ;; *) false ;; esac; do PATH=\${PATH%%"$folder"*}\${PATH#*"$folder"}; done
exec node "$@"
`;
}

/** Vitest, jest, mocha, node:test and tape. One preload serves them all, with a script for each in `hooks/javascript/`. */
export const javascript: Runner = {
  name: "javascript",
  async listen({ checkout, scratch, env, command, only }) {
    const root = await realpath(checkout);
    // Coverage tools leave out what lies in a folder of this name.
    const hooks = join(scratch, "node_modules");
    const reportFolder = join(scratch, "reports");
    const shimFolder = join(scratch, "bin");
    const option = `--require "${join(hooks, "preload.cjs").replaceAll(/["\\]/g, "\\$&")}"`;
    // Not in variables, which task runners filter and tests can see.
    const settings = { option, reportFolder, shimFolder, only: only?.map((file) => join(root, file)) };
    await Promise.all([
      cp(hookPath("javascript"), hooks, { recursive: true }),
      mkdir(reportFolder),
      mkdir(shimFolder),
    ]);
    await writeFile(join(hooks, "settings.json"), JSON.stringify(settings));
    await writeFile(join(shimFolder, "node"), nodeShim(option, shimFolder), { mode: 0o755 });
    return {
      env: {
        NODE_OPTIONS: `${option} ${env.NODE_OPTIONS ?? ""}`.trim(),
        ...(setsNodeOptions(command, checkout) && { PATH: shimFolder + delimiter + env.PATH }),
      },
      results: () => readReports(reportFolder, [root, checkout]),
    };
  },
};
