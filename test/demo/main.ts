// On Ctrl-C, tsx kills a script that is too busy to answer at once, and the stand-in often waits for git.
// So the demo runs in a process group of its own, and cleans up when this one lets go of it or dies.
import { fork } from "node:child_process";

const demo = fork(new URL("./command.ts", import.meta.url), process.argv.slice(2), {
  execArgv: ["--import", import.meta.resolve("tsx")],
  detached: true,
});
for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
  process.on(signal, () => demo.connected && demo.disconnect());
}
demo.on("exit", (code) => process.exit(code ?? 1));
