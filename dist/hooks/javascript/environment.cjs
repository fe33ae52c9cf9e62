const { readFileSync, statSync } = require("fs");
const { delimiter, resolve } = require("path");
const { beforeCall } = require("./observe.cjs");
const { option, shimFolder } = require("./settings.json");

/** After this, tests see the environment that the user gave them, and a runner that they start is left alone. */
exports.removePreload = () => {
  const { env } = process;
  const others = (env.NODE_OPTIONS || "").split(option).join("").trim();
  if (others) env.NODE_OPTIONS = others;
  else delete env.NODE_OPTIONS;
  if (env.PATH) env.PATH = env.PATH.split(shimFolder + delimiter).join("");
};

function readScript(path) {
  try {
    const stats = statSync(path);
    return stats.isFile() && stats.size < 2 ** 20 ? readFileSync(path, "utf8") : "";
  } catch (_error) {
    return "";
  }
}

/** Whether the command, a script that it names or its Makefile sets NODE_OPTIONS. */
function setsNodeOptions(command, cwd) {
  const words = command.match(/[\w./-]+/g) || [];
  const folders = [".", ...words.filter((_word, index) => ["cd", "-C"].includes(words[index - 1]))];
  const names = words.includes("make") ? [...words, "Makefile", "makefile", "GNUmakefile"] : words;
  const sets = (text) => /\bNODE_OPTIONS *[:?]?=/.test(text);
  return (
    sets(command) || folders.some((it) => names.some((name) => sets(readScript(resolve(cwd, it, name)))))
  );
}

/** `NODE_OPTIONS=… jest` in a package's script, cross-env and `node-options` in .npmrc all drop the preload. */
exports.keepPreloadInScripts = () => {
  beforeCall(require("child_process").ChildProcess.prototype, "spawn", ([child]) => {
    const setsOptions = setsNodeOptions(child.args.join(" "), String(child.cwd || "."));
    child.envPairs = child.envPairs.map((pair) => {
      if (pair.startsWith("NODE_OPTIONS=") && !pair.includes(option)) return `${pair} ${option}`;
      if (pair.startsWith("PATH=") && setsOptions) return `PATH=${shimFolder}${delimiter}${pair.slice(5)}`;
      return pair;
    });
  });
};
