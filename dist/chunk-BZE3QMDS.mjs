import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  forEachChild,
  parse
} from "./chunk-36D6Q46L.mjs";

// src/verify/hard-stops.ts
import { posix as posix2 } from "node:path";

// src/verify/hard-stops/arguments.ts
function readArguments(args, valued = "") {
  const takesValue = new Set(valued.split(" "));
  const options = [];
  const operands = [];
  let firstOperand = args.length;
  let optionsEnded = false;
  let isValue = false;
  for (const [index, argument] of args.entries()) {
    if (isValue) {
      isValue = false;
    } else if (optionsEnded || !argument.startsWith("-")) {
      operands.push(argument);
      firstOperand = Math.min(firstOperand, index);
    } else if (argument === "--") {
      optionsEnded = true;
    } else if (argument.startsWith("--") || takesValue.has(argument)) {
      options.push(argument.replace(/=.*/s, ""));
      isValue = takesValue.has(argument);
    } else {
      const letters = [...argument.slice(1)].map((letter) => `-${letter}`);
      const valuedAt = letters.findIndex((letter) => takesValue.has(letter));
      for (const letter of valuedAt < 0 ? letters : letters.slice(0, valuedAt + 1)) options.push(letter);
      isValue = valuedAt >= 0 && valuedAt === letters.length - 1;
    }
  }
  const spells = (option, name) => option === name || option.length > 2 && name.startsWith(option);
  return {
    has: (...names) => options.some((option) => names.some((name) => spells(option, name))),
    operands,
    rest: args.slice(firstOperand)
  };
}

// src/verify/hard-stops/git.ts
var trunk = /^(?:main|master|develop|trunk|release\/.*|v\d+(?:\.(?:\d+|x))*(?:[-+].*)?|\d+(?:\.(?:\d+|x))+(?:[-+].*)?)$/;
var skipsHooks = "it skips the repository's hooks";
function gitSubcommand(args) {
  return readArguments(args, "-C -c --git-dir --work-tree --namespace --config-env").rest;
}
function gitHardStop(gitArgs) {
  const [subcommand, ...args] = gitSubcommand(gitArgs);
  switch (subcommand) {
    case "clean":
      return "git clean deletes untracked files";
    case "reset":
      return readArguments(args).has("--hard") ? "it throws away uncommitted work" : void 0;
    case "push":
      return pushHardStop(args);
    case "commit":
      return commitSkipsHooks(args) ? skipsHooks : void 0;
    case "grep":
    case "log":
      return void 0;
    default:
      return args.includes("--no-verify") ? skipsHooks : void 0;
  }
}
function commitSkipsHooks(args) {
  const flags = args.filter((argument) => !/^-[uS]./.test(argument));
  return readArguments(flags, "-m -F -C -c -t --message --file").has("-n", "--no-verify");
}
function pushHardStop(args) {
  const { has, operands } = readArguments(args, "-o --push-option --repo --receive-pack --exec");
  const refspecs = operands.slice(1);
  const targets = refspecs.map((refspec) => refspec.replace(/^.*:/, "").replace(/^(?:refs\/)?heads\//, ""));
  if (has("--no-verify")) return skipsHooks;
  if (has("-f", "--force-with-lease", "--force-if-includes", "--mirror") || refspecs.some(startsWith("+"))) {
    return "a forced push can overwrite other people's commits";
  }
  if (has("--all", "--branches") || targets.some((target2) => target2 === "" || target2.includes("*"))) {
    return "it pushes many branches at once, which can include a trunk";
  }
  if (has("-d", "--delete", "--prune") || refspecs.some(startsWith(":"))) return "it deletes a remote branch";
  if (has("--tags", "--follow-tags") || refspecs.some((refspec) => /^tag$|(?:^|:)(?:refs\/)?tags\//.test(refspec))) {
    return "pushing a tag can start a release";
  }
  const target = targets.find((name) => trunk.test(name));
  return target && `it pushes to ${target}, and only a feature branch may be pushed`;
}
function startsWith(prefix) {
  return (text) => text.startsWith(prefix);
}

// src/verify/hard-stops/invocations.ts
import { posix } from "node:path";

// src/verify/hard-stops/wrappers.ts
var packageRunner = {
  valued: "-p -w -c --package --workspace --call",
  scriptOption: /^(?:-c|--call)$/
};
var pythonRunner = {
  valued: "-p --python --with --from --spec --project --directory --extra --group --package --env-file"
};
var wrappers = new Map(
  Object.entries({
    builtin: {},
    busybox: {},
    chronic: {},
    command: {},
    corepack: {},
    "cross-env": {},
    nohup: {},
    setsid: {},
    caffeinate: { valued: "-t -w" },
    doas: { valued: "-u -C" },
    env: { valued: "-u -C -S --unset --chdir --split-string", scriptOption: /^(?:-S|--split-string)$/ },
    eval: { joins: true },
    exec: { valued: "-a" },
    flock: { valued: "-w -E -c --timeout --command", skips: 1, scriptOption: /^(?:-c|--command)$/ },
    gtimeout: { valued: "-s -k --signal --kill-after", skips: 1 },
    ionice: { valued: "-c -n" },
    nice: { valued: "-n --adjustment" },
    ssh: { valued: "-p -i -l -o -F -J -L -R -D", skips: 1, joins: true },
    stdbuf: { valued: "-i -o -e" },
    su: { valued: "-c -s --command", skips: 1, scriptOption: /^(?:-[a-z]*c|--command)$/ },
    sudo: { valued: "-u -g -h -p -C -D -R -T -U --user --group --host --prompt --chdir" },
    time: { valued: "-f -o --format --output" },
    timeout: { valued: "-s -k --signal --kill-after", skips: 1 },
    watch: { valued: "-n --interval", joins: true },
    xargs: { valued: "-I -n -P -L -d -E -a -s --max-args --max-procs --delimiter --arg-file" },
    "xvfb-run": { valued: "-n -s -e -f --server-args" },
    bunx: packageRunner,
    npx: packageRunner,
    pnpx: packageRunner,
    "bun x": packageRunner,
    "npm exec": packageRunner,
    "npm x": packageRunner,
    "pnpm dlx": packageRunner,
    "pnpm exec": packageRunner,
    "yarn dlx": packageRunner,
    "yarn exec": packageRunner,
    "bundle exec": {},
    uvx: pythonRunner,
    "pdm run": pythonRunner,
    "pipenv run": pythonRunner,
    "pipx run": pythonRunner,
    "poetry run": pythonRunner,
    "uv run": pythonRunner
  })
);
function launchedBy({ program, args }, input) {
  if (/^(?:ba|da|k|z|a)?sh$/.test(program)) return launchedByShell(args, input);
  if (/^python[\d.]*$/.test(program) && args[0] === "-m") return [args.slice(1)];
  if (program === "command" && /^-[vV]$/.test(args[0] ?? "")) return [];
  if (program === "trap") return readArguments(args).operands.slice(0, 1);
  if (program === "find") return launchedByFind(args);
  if (program === "git") {
    const [subcommand2, ...inner2] = gitSubcommand(args);
    const [action, ...command] = readArguments(inner2).rest;
    return subcommand2 === "submodule" && action === "foreach" ? [readArguments(command).rest.join(" ")] : [];
  }
  const wrapper = wrappers.get(program);
  if (wrapper) return launchedByWrapper(wrapper, args);
  const [subcommand, ...inner] = readArguments(args, "-C -F --filter --dir --prefix --cwd --directory").rest;
  const runner = wrappers.get(`${program} ${subcommand}`);
  return runner ? launchedByWrapper(runner, inner) : [];
}
function launchedByWrapper(wrapper, args) {
  const { valued, skips = 0, scriptOption, joins } = wrapper;
  const { rest } = readArguments(args, valued);
  const command = readArguments(rest.slice(skips), valued).rest;
  const ownArgs = args.slice(0, args.length - command.length);
  const scriptAt = ownArgs.findIndex((argument) => scriptOption?.test(argument));
  if (scriptAt >= 0) return [args.slice(scriptAt + 1).join(" ")];
  if (joins) return [command.join(" ")];
  const programAt = command.findIndex((word) => !/^\w+=/.test(word));
  return programAt < 0 ? [] : [command.slice(programAt)];
}
function launchedByShell(args, input) {
  const valued = "-o -O --rcfile --init-file";
  const dashed = args.map((argument) => argument.replace(/^\+(?=[a-zA-Z]+$)/, "-"));
  const { rest } = readArguments(dashed, valued);
  const { has } = readArguments(args.slice(0, args.length - rest.length), valued);
  if (has("-n")) return [];
  if (has("-c")) return rest.slice(0, 1);
  return rest.length === 0 || has("-s") ? [input] : [rest];
}
function launchedByFind(args) {
  const commands = [];
  let command;
  for (const argument of args) {
    if (argument === ";" || argument === "+") command = void 0;
    else if (command) command.push(argument);
    else if (/^-(?:exec|ok)(?:dir)?$/.test(argument)) {
      command = [];
      commands.push(command);
    }
  }
  return commands;
}

// src/verify/hard-stops/invocations.ts
var ShellSyntaxError = class extends Error {
};
var deepestWrapping = 32;
function invocationsIn(script, depth = 0) {
  const found = [];
  const pipedText = /* @__PURE__ */ new Map();
  function visit(node) {
    const error = node.type === "Script" && node.errors?.[0];
    if (error) throw new ShellSyntaxError(error.message);
    if (node.type === "Pipeline") {
      for (const [index, source] of node.commands.entries()) {
        const reader = node.commands[index + 1];
        if (reader && source.type === "Command") pipedText.set(reader, printedBy(source));
      }
    }
    if (node.type === "Command") {
      found.push(unwrap(wordsOf(node), inlineInput(node) ?? pipedText.get(node) ?? "", depth));
    }
    forEachChild(node, visit);
  }
  visit(parse(script));
  return found.flat();
}
function unwrap([path, ...args], input, depth) {
  if (path === void 0) return [];
  if (depth > deepestWrapping) throw new ShellSyntaxError(`commands nest over ${deepestWrapping} deep`);
  const invocation = { program: posix.basename(path).replace(/(?<=.)@.*/, ""), args };
  const launched = launchedBy(invocation, input).flatMap(
    (inner) => typeof inner === "string" ? invocationsIn(inner, depth + 1) : unwrap(inner, input, depth + 1)
  );
  return launched.length > 0 ? launched : [invocation];
}
function wordsOf({ name, args }) {
  return name ? [name.value, ...args.map((word) => word.type === "Word" ? word.value : word.text)] : [];
}
function inlineInput({ redirects }) {
  const source = redirects.findLast((redirect) => redirect.type !== "Redirect");
  return source?.type === "HereDoc" ? source.body.text : source?.target?.value;
}
function printedBy(command) {
  const [program, ...args] = wordsOf(command);
  if (program === "cat") return inlineInput(command) ?? "";
  if (program !== "echo" && program !== "printf") return "";
  const words = args.filter((word) => !/^-[neE]+$/.test(word));
  return words.join(program === "echo" ? " " : "\n").replaceAll("\\n", "\n");
}

// src/verify/hard-stops/releases.ts
var longValued = "--access --config --context --cwd --dir --directory --file --filter --host --justfile --kube-context --kubeconfig --loglevel --manifest-path --namespace --prefix --profile --project --region --registry --repo --scope --tag --tests --token --workspace";
var starts = (words) => new RegExp(`^(?:${words})(?: |$)`);
var publishes = { outward: starts("publish"), valued: "-C" };
var deploys = { outward: starts("deploy"), valued: "-c -a -P" };
var taskRunner = { tasks: "all", valued: "-C -f -d -p -x -I" };
var containers = {
  outward: starts("(?:image |manifest |compose )?push|stack deploy"),
  valued: "-H -c -f -p"
};
var infrastructure = { outward: starts("apply|destroy") };
var maven = {
  outward: /(?:^| )(?:deploy|deploy:\S+|release:(?:prepare|perform))(?: |$)/,
  valued: "-pl -P -f"
};
var scripts = (valued) => ({
  outward: starts("(?:npm )?(?:publish|unpublish|deprecate)|dist-tag (?:add|rm)"),
  tasks: "script",
  valued
});
var tools = new Map(
  Object.entries({
    gh: { outward: starts("pr merge|release (?:create|upload|edit|delete|delete-asset)"), valued: "-R" },
    glab: { outward: starts("mr (?:merge|accept)|release (?:create|upload|delete)"), valued: "-R" },
    npm: scripts("-w -C"),
    pnpm: scripts("-F -C"),
    yarn: scripts(""),
    bun: scripts("-F"),
    deno: scripts("-c"),
    composer: scripts("-d"),
    lerna: scripts(""),
    turbo: scripts("-F"),
    nx: scripts(""),
    make: taskRunner,
    gmake: taskRunner,
    just: taskRunner,
    task: taskRunner,
    rake: taskRunner,
    mage: taskRunner,
    sbt: taskRunner,
    gradle: taskRunner,
    gradlew: taskRunner,
    mvn: maven,
    mvnw: maven,
    cargo: {
      outward: starts("(?:\\+\\S+ )?(?:publish|release|yank|(?:xtask|make) (?:release|publish|deploy))"),
      valued: "-C -Z"
    },
    changeset: publishes,
    flit: publishes,
    hatch: publishes,
    jsr: publishes,
    maturin: { outward: starts("publish|upload") },
    ovsx: publishes,
    pdm: publishes,
    poetry: publishes,
    uv: publishes,
    vsce: publishes,
    twine: { outward: starts("upload") },
    gem: { outward: starts("push|yank") },
    dart: { outward: starts("pub publish") },
    flutter: { outward: starts("pub publish") },
    dotnet: { outward: starts("nuget push") },
    nuget: { outward: starts("push") },
    mix: { outward: starts("hex\\.publish") },
    pod: { outward: starts("trunk push") },
    goreleaser: { outward: starts("release|publish|"), valued: "-f" },
    "semantic-release": { outward: /^/ },
    np: { outward: /^/ },
    "gh-pages": { outward: /^/ },
    mkdocs: { outward: starts("gh-deploy") },
    docker: containers,
    podman: containers,
    kubectl: { outward: starts("apply|replace|delete|set image|rollout (?:restart|undo)"), valued: "-n -s" },
    helm: { outward: starts("install|upgrade|uninstall|rollback|push"), valued: "-n" },
    terraform: infrastructure,
    terragrunt: infrastructure,
    tofu: infrastructure,
    pulumi: { outward: starts("up|update|destroy"), valued: "-C -s" },
    aws: { outward: starts("cloudformation deploy|deploy create-deployment|lambda update-function-code") },
    gcloud: { outward: starts("(?:alpha |beta )?(?:app|run|functions) deploy") },
    vercel: { outward: starts("deploy|promote|\\.|"), valued: "-t" },
    wrangler: { outward: starts("(?:pages |versions )?(?:deploy|publish)"), valued: "-c -e" },
    railway: { outward: starts("up") },
    cdk: deploys,
    firebase: deploys,
    fly: deploys,
    flyctl: deploys,
    kamal: deploys,
    netlify: deploys,
    sam: deploys,
    serverless: deploys,
    sls: deploys
  })
);
var verb = /^(?:release|publish|deploy)$/;
var checking = /^(?:tests?|spec|checks?|lint|verify|validate|smoke|dry|notes|local)$/;
function isRelease({ program, args }) {
  if (args.length === 1 && /^--(?:help|version)$/.test(args[0] ?? "")) return false;
  if (/^(?:node|tsx|python[\d.]*|ruby|perl|source|\.)$/.test(program)) {
    const onlyChecks = args[0] === "--check" || args[0] === "-c" || args[0] === "--test";
    return !onlyChecks && isReleaseScript(readArguments(args, "-e -p -r --import").operands[0] ?? "");
  }
  const tool = tools.get(program);
  if (!tool) return isReleaseScript(program);
  const { operands } = readArguments(args, `${longValued} ${tool.valued ?? ""}`);
  if (tool.outward?.test(operands.join(" "))) return true;
  if (tool === containers) return args.includes("--push");
  if (program === "gh" && operands[0] === "api") return changesThroughApi(args);
  if (tool.tasks === "all") return operands.some(isReleaseTask);
  if (tool.tasks !== "script") return false;
  const [script = "", ...scriptArgs] = operands.slice(operands[0] === "workspace" ? 2 : 0).filter((word, index) => index > 0 || !/^(?:run|run-script|task)$/.test(word));
  const runsTool = program !== "npm" && tools.has(script) && !tools.get(script)?.tasks;
  return isReleaseTask(script) || runsTool && isRelease({ program: script, args: scriptArgs });
}
function changesThroughApi(args) {
  const endpoint = /(?:^|\/)repos\/.*\/(?:merges?|releases|deployments)(?:\/|$)/;
  const writes = args.some(
    (word) => /^(?:-X|--method=)?(?:PUT|POST|PATCH|DELETE)$|^-[fF]$|^--(?:raw-)?field$/i.test(word)
  );
  return writes && !args.includes("GET") && args.some((word) => endpoint.test(word));
}
function isReleaseTask(name) {
  if (/[/=.]/.test(name)) return false;
  const words = name.split(/[:_-]|(?<=(?:^|:)(?:publish|deploy))(?=[A-Z])/);
  if (words.some((word) => checking.test(word) || word.endsWith("Local"))) return false;
  const onlyBuilds = words.includes("build") && !words.includes("and");
  return words.some((word) => verb.test(word) && !(word === "release" && onlyBuilds));
}
function isReleaseScript(path) {
  const stem = path.replace(/^.*\//, "").replace(/\.\w+$/, "");
  return /^(?:release|publish|deploy)(?:[_-]|$)/.test(stem) && isReleaseTask(stem);
}

// src/verify/hard-stops.ts
var textTools = new Set("echo printf grep egrep fgrep rg ag ack sed awk test [".split(" "));
function findHardStop(command) {
  try {
    for (const invocation of invocationsIn(command)) {
      const reason = reasonToRefuse(invocation);
      if (reason) return `\`${[invocation.program, ...invocation.args].join(" ")}\` is refused: ${reason}.`;
    }
    return void 0;
  } catch (error) {
    if (error instanceof ShellSyntaxError)
      return `The command is refused: it is not valid shell (${error.message}).`;
    throw error;
  }
}
function reasonToRefuse(invocation) {
  const { program, args } = invocation;
  if (program === "git") return gitHardStop(args);
  if (args.includes("--no-verify") && !textTools.has(program)) return "--no-verify skips checks";
  if (program === "rm" && removesRoot(args)) return "it deletes the whole file system";
  if (isRelease(invocation)) return "releasing, publishing, deploying and merging are for a person to do";
  return void 0;
}
function removesRoot(args) {
  const { has, operands } = readArguments(args);
  const isRoot = (path) => /^\/(?:\.?\*+\/?)*$/.test(posix2.normalize(path));
  return has("--no-preserve-root") || has("-r", "-R", "--recursive") && operands.some(isRoot);
}

export {
  findHardStop
};
