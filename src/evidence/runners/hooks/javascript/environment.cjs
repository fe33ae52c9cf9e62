const { delimiter } = require("path");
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

/** `NODE_OPTIONS=… jest` in a package's script, cross-env and `node-options` in .npmrc all drop the preload. */
exports.keepPreloadInScripts = () => {
  beforeCall(require("child_process").ChildProcess.prototype, "spawn", ([child]) => {
    const setsOptions = child.args.some((argument) => /\bNODE_OPTIONS=/.test(argument));
    child.envPairs = child.envPairs.map((pair) => {
      if (pair.startsWith("NODE_OPTIONS=") && !pair.includes(option)) return `${pair} ${option}`;
      if (pair.startsWith("PATH=") && setsOptions) return `PATH=${shimFolder}${delimiter}${pair.slice(5)}`;
      return pair;
    });
  });
};
