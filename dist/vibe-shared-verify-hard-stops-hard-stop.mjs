import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ShellSyntaxError,
  dryRuns,
  gitHardStop,
  invocationsIn,
  isDryRun,
  readArguments
} from "./vibe-shared-verify-hard-stops-arguments.mjs";

// src/verify/hard-stops/hard-stop.ts
import { posix } from "node:path";

// src/verify/hard-stops/releases.ts
var longValued = "--access --config --context --cwd --dir --directory --file --filter --host --justfile --kube-context --kubeconfig --loglevel --manifest-path --namespace --otp --prefix --profile --project --region --registry --repo --scope --tag --tests --token --workspace";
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
  if (asksForDryRun({ program, args })) return false;
  const { operands } = readArguments(args, valuedOf(program));
  if (tool.outward?.test(operands.join(" "))) return true;
  if (tool === containers) return args.includes("--push");
  if (program === "gh" && operands[0] === "api") return changesThroughApi(args);
  if (tool.tasks === "all") return operands.some(isReleaseTask);
  if (tool.tasks !== "script") return false;
  const [script = "", ...scriptArgs] = operands.slice(operands[0] === "workspace" ? 2 : 0).filter((word, index) => index > 0 || !/^(?:run|run-script|task)$/.test(word));
  const runsTool = program !== "npm" && tools.has(script) && !tools.get(script)?.tasks;
  if (runsTool && asksForDryRun({ program: script, args: args.slice(args.indexOf(script) + 1) }))
    return false;
  return isReleaseTask(script) || runsTool && isRelease({ program: script, args: scriptArgs });
}
function valuedOf(program) {
  return `${longValued} ${tools.get(program)?.valued ?? ""}`.trim();
}
function asksForDryRun({ program, args }) {
  const dryRun = dryRuns.get(program);
  return dryRun !== void 0 && isDryRun(dryRun, args, valuedOf(program));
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

// src/verify/hard-stops/hard-stop.ts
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
  const isRoot = (path) => /^\/(?:\.?\*+\/?)*$/.test(posix.normalize(path));
  return has("--no-preserve-root") || has("-r", "-R", "--recursive") && operands.some(isRoot);
}

export {
  findHardStop
};
