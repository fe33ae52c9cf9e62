import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  detectInCommit
} from "./vibe-shared-evidence-detect-ci-commands.mjs";
import {
  runTests,
  testResultSchema,
  watchTrackedFiles
} from "./vibe-shared-checkout-tracked-files.mjs";
import {
  require_dist
} from "./vibe-shared-evidence-detect-folder.mjs";
import {
  BrokenEnvironment,
  baseBranches,
  createCheckout,
  fetchFilesOf,
  isPartialClone,
  runInCheckout,
  runSetupCommands
} from "./vibe-shared-checkout-checkout.mjs";
import {
  lineAt
} from "./vibe-shared-process-keeper-files.mjs";
import {
  describeVerifier
} from "./vibe-shared-verify-patterns-python-characters.mjs";
import {
  buildTree,
  codeTree
} from "./vibe-shared-git-trees.mjs";
import {
  counted,
  gravestFirst,
  isCausedByChange,
  noTests,
  verifierResultSchema
} from "./vibe-shared-files-lock.mjs";
import {
  parse,
  stringify
} from "./vibe-shared-config-network.mjs";
import {
  leven
} from "./vibe-shared-text-nearest-name.mjs";
import {
  GitError,
  fields
} from "./vibe-shared-git-repository.mjs";
import {
  clipText,
  readJson,
  writeJson
} from "./vibe-shared-files-files.mjs";
import {
  array,
  looseObject,
  object,
  record,
  string
} from "./vibe-shared-config-phases.mjs";
import {
  __toESM
} from "./vibe-shared-runtime.mjs";

// src/evidence/runs/baseline.ts
import { createHash } from "node:crypto";
import { readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";

// src/evidence/judge/outcomes.ts
function keyOf({ file = "", name }) {
  return `${file}\0${name}`;
}
function nameOnly({ name, file, line }) {
  return { name, file, line };
}
var worstFirst = ["failed", "passed", "expected_failure", "skipped"];
function byKey(tests) {
  const rank = ({ status, isFlaky }) => worstFirst.indexOf(status) - (isFlaky ? 0.5 : 0);
  const merged = /* @__PURE__ */ new Map();
  for (const test of tests) {
    const same = merged.get(keyOf(test));
    if (!same || rank(test) < rank(same)) merged.set(keyOf(test), test);
  }
  return merged;
}
function outcomesOf(runs) {
  return byKey(runs.flatMap(overBothRuns));
}
function overBothRuns({ tests, second }) {
  if (!second) return tests;
  const [first, again] = [byKey(tests), byKey(second.tests)];
  return [...new Map([...first, ...again])].map(([key, test]) => {
    const statuses = [first.get(key)?.status, again.get(key)?.status];
    const hasPassed = statuses.includes("passed") || !again.has(key) && second.result.ok;
    return statuses.includes("failed") && hasPassed ? { ...test, status: "passed", isFlaky: true } : test;
  });
}
function commandOutcomesOf(runs) {
  return byKey(
    runs.filter(({ result }) => !isMissingCommand(result)).map(({ result, second }) => ({
      name: result.command,
      status: result.ok || second?.result.ok ? "passed" : "failed",
      message: result.ok ? void 0 : result.evidence,
      isFlaky: second && second.result.ok !== result.ok,
      isCommand: true
    }))
  );
}
function failedIn(tests) {
  return [...tests].filter(({ status }) => status === "failed");
}
function hasTests({ tests, second }) {
  return tests.length > 0 || (second?.tests.length ?? 0) > 0;
}
var missingTask = /Missing script|No rule to make target|Command "[^"]+" not found|Error: no test specified/i;
function isMissingCommand({ ok, exit_code, evidence }) {
  return !ok && (exit_code === 126 || exit_code === 127 || missingTask.test(evidence));
}

// src/evidence/verifiers.ts
function ownVerifiers(commands) {
  return distinct(commands.map((run) => ({ run, expect: {}, asked_by: [], advisory: false, isOwn: true })));
}
function identify(verifier) {
  const { exit_code = 0, contains, not_contains, equals, matches } = verifier.expect;
  return JSON.stringify([describeVerifier(verifier), exit_code, contains, not_contains, equals, matches]);
}
function distinct(verifiers) {
  const byIdentity = /* @__PURE__ */ new Map();
  for (const verifier of verifiers) {
    const same = byIdentity.get(identify(verifier));
    if (same) {
      same.asked_by.push(...verifier.asked_by);
      same.advisory &&= verifier.advisory;
      same.isOwn ||= verifier.isOwn;
    } else {
      byIdentity.set(identify(verifier), { ...verifier, asked_by: [...verifier.asked_by] });
    }
  }
  return [...byIdentity.values()];
}
function expectsFailure({ run, expect }) {
  return (expect.exit_code ?? 0) !== 0 || /^\s*!\s/.test(run);
}
function mentionsPath(command, path) {
  return command.split(/[\s"'=;&|<>()]+/).some((word2) => word2.replace(/^(\.|\{repo\})\//, "") === path);
}

// src/checkout/remove.ts
import { execFile } from "node:child_process";
import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { rename } from "node:fs/promises";
import { promisify } from "node:util";
var inBackground = /* @__PURE__ */ new Set();
function remove(path) {
  return promisify(execFile)("rm", ["-rf", "--", path]);
}
async function removeCheckout(path) {
  await Promise.all([remove(path), ...inBackground]);
}
async function removeCheckoutInBackground(path) {
  if (!existsSync(path)) return;
  const aside = `${path}-${randomUUID().slice(0, 8)}`;
  await rename(path, aside);
  const removal = Promise.allSettled([remove(aside)]).then(
    () => inBackground.delete(removal)
  );
  inBackground.add(removal);
}

// src/evidence/judge/excuses.ts
function withFailedTests(verifier, { result, tests }) {
  const { length } = failedIn(tests);
  if (!result.ok || length === 0 || verifier.matchersDecide || expectsFailure(verifier)) return result;
  const problem = `It exited with 0, but ${length} of its tests failed.`;
  return { ...result, ok: false, matcher_result: "fail", problems: [problem] };
}
function colourOf(verifier, run, facts) {
  if (run.result.ok) return "green";
  if (run.second?.result.ok) return "flaky";
  const onBase = facts.baseline.verifiers.find(({ id }) => id === run.id);
  const attempts = [run, run.second ?? run];
  if (attempts.every(({ result }) => isTimeout(result)))
    return onBase && isTimeout(onBase.result) ? "already_failing" : "red";
  if (verifier.matchersDecide && verifier.asked_by.length > 0) return "red";
  const outcomes = outcomesOf([run]);
  const failed = failedIn(outcomes.values());
  const baseline = outcomesOf(facts.baseline.verifiers);
  if (failed.length > 0) {
    const isShared = failed.every((test) => baseline.get(keyOf(test))?.status === "failed");
    return isShared && (verifier.isOwn || passesSomethingNew(outcomes, baseline)) ? "already_failing" : "red";
  }
  if (attempts.every(({ tests }) => failedIn(tests).length > 0)) return "flaky";
  if (!onBase || verifier.asked_by.length > 0) return "red";
  return failsAsOnBase(run.second?.result ?? run.result, onBase, facts.paths) ? "already_failing" : "red";
}
function isTimeout({ matcher_result }) {
  return matcher_result === "timeout";
}
function passesSomethingNew(outcomes, baseline) {
  return [...outcomes].some(
    ([key, { status }]) => status === "passed" && baseline.get(key)?.status !== "passed"
  );
}
function failsAsOnBase(result, onBase, paths) {
  if (onBase.result.ok || onBase.second?.result.ok || failedIn(onBase.tests).length > 0) return false;
  const errorsIn = ({ findings = [] }, path) => findings.filter(({ file, level }) => level === "error" && file && `/${path}`.endsWith(`/${file}`)).length;
  return paths.every((path) => errorsIn(result, path) <= errorsIn(onBase.result, path));
}

// src/evidence/runs/tree-checkout.ts
var TreeCheckout = class _TreeCheckout {
  constructor(prepared, tracked, context) {
    this.prepared = prepared;
    this.tracked = tracked;
    this.context = context;
  }
  prepared;
  tracked;
  context;
  /** Calls `use` with the checkout, and then removes it. If setup fails, calls `onBroken` instead. */
  static async open({ commit, caches, remove: remove2 = removeCheckout }, { project, base, path }, context, use, onBroken) {
    try {
      const wanted = { path, commit, branches: baseBranches(base), isForEvidence: true };
      const prepared = { checkout: await createCheckout(project, wanted, context), base, slot: 0, caches };
      await runSetupCommands(prepared, context);
      return await use(new _TreeCheckout(prepared, await watchTrackedFiles(prepared.checkout), context));
    } catch (error) {
      if (!(error instanceof BrokenEnvironment)) throw error;
      return onBroken({ broken: error.evidence, changedBySetup: [], verifiers: [] });
    } finally {
      await remove2(path);
    }
  }
  async run(verifier, { only, seconds } = {}) {
    const { config } = this.context;
    const verify_timeout_secs = Math.min(
      config.pipeline.verify_timeout_secs,
      seconds ?? Number.POSITIVE_INFINITY
    );
    const context = {
      ...this.context,
      config: { ...config, pipeline: { ...config.pipeline, verify_timeout_secs } }
    };
    const run = await runTests(this.prepared, verifier, context, only);
    const changedFiles = await this.tracked.restore();
    return { id: identify(verifier), result: withFailedTests(verifier, run), tests: run.tests, changedFiles };
  }
};
function runTree(job, place, context) {
  const use = async (checkout) => {
    const verifiers = [];
    for (const verifier of job.verifiers) {
      const limits = job.limits?.(verifier);
      const run = await checkout.run(verifier, limits);
      const isRepeated = run.result.matcher_result !== "timeout" && job.isRepeated?.(run);
      verifiers.push(isRepeated ? { ...run, second: await checkout.run(verifier, limits) } : run);
    }
    return { broken: null, changedBySetup: checkout.tracked.changedBySetup, verifiers };
  };
  const checkoutJob = { ...job, remove: removeCheckoutInBackground };
  return TreeCheckout.open(checkoutJob, place, context, use, (broken) => broken);
}

// src/evidence/runs/tree-run.ts
var attemptSchema = object({ result: verifierResultSchema, tests: array(testResultSchema) });
var verifierRunSchema = attemptSchema.extend({
  /** See `identify`. */
  id: string(),
  /** The tracked files that it changed. They were put back before the next command. */
  changedFiles: array(string()),
  /** A failure that decides anything is run a second time. */
  second: attemptSchema.optional()
});
var treeRunSchema = object({
  /** The setup command that failed. No verifier ran then. */
  broken: verifierResultSchema.nullable(),
  changedBySetup: array(string()),
  verifiers: array(verifierRunSchema)
});
var emptyRun = { broken: null, changedBySetup: [], verifiers: [] };

// src/evidence/runs/baseline.ts
var version = 1;
var keptMs = 7 * 24 * 60 * 60 * 1e3;
async function baselineOf(verifiers, place, context) {
  const { workspace, pipeline, security } = context.config;
  if (verifiers.length + workspace.setup.length === 0) return emptyRun;
  const conditions = [
    version,
    await codeTree(place.project, place.base.commit),
    [
      workspace.setup,
      workspace.setup_env,
      [...security.pass_env, ...security.not_secret],
      pipeline.test_reports,
      context.env.PATH
    ],
    verifiers.map(identify),
    // A baseline also fills the caches, so it is kept only for those that it filled.
    await context.launch.baselineCachesId?.()
  ];
  const file = join(
    place.baselines,
    `${createHash("sha256").update(JSON.stringify(conditions)).digest("hex")}.json`
  );
  const kept = isFresh(file) && readJson(file, treeRunSchema);
  if (kept) return { ...kept, isKept: true };
  place.onStep?.("the baseline: the base as it is");
  const caches = verifiers.every(({ isOwn }) => isOwn) ? "baseline" : "copy";
  const run = await runTree(
    {
      commit: place.base.commit,
      caches,
      verifiers,
      isRepeated: ({ result, tests }) => !result.ok && (caches === "baseline" || tests.length > 0)
    },
    place,
    context
  );
  if (dependsOnMachine(run, verifiers)) return run;
  writeJson(file, run);
  for (const name of readdirSync(place.baselines)) {
    if (!isFresh(join(place.baselines, name))) rmSync(join(place.baselines, name), { force: true });
  }
  return run;
}
function isFresh(file) {
  const stat = statSync(file, { throwIfNoEntry: false });
  return stat !== void 0 && Date.now() - stat.mtimeMs < keptMs;
}
function dependsOnMachine({ broken, verifiers: runs }, verifiers) {
  return broken !== null || runs.some(
    ({ result }, at) => result.matcher_result === "timeout" || verifiers[at]?.isOwn && isMissingCommand(result)
  );
}

// src/evidence/own-commands.ts
function withCommands(config, found) {
  const { workspace, pipeline } = config;
  const orElse = (own, detected) => own.length > 0 ? own : detected;
  return {
    ...config,
    workspace: { ...workspace, setup: orElse(workspace.setup, found.setup) },
    pipeline: {
      ...pipeline,
      validation_commands: found.verify,
      test_reports: orElse(pipeline.test_reports, found.reports)
    }
  };
}
function ownBaseline(place, context) {
  const { prove, validation_commands } = context.config.pipeline;
  return prove ? baselineOf(ownVerifiers(validation_commands), place, context) : noBaseline(place, context);
}
async function noBaseline(place, context) {
  const { security, pipeline } = context.config;
  if (security.network === "allowlist")
    await baselineOf(ownVerifiers(pipeline.validation_commands), place, context);
  return emptyRun;
}
async function withDetectedCommands(place, context) {
  const { config } = context;
  if (!config.pipeline.prove || config.pipeline.validation_commands.length > 0) return context;
  const found = await detectInCommit(place.project, place.base.commit);
  if (found.verify.length === 0) return context;
  const { broken, verifiers } = await ownBaseline(place, { ...context, config: withCommands(config, found) });
  const verify = found.verify.filter((_, at) => {
    const run = verifiers[at];
    const failsByName = ["passed", "failed"].every(
      (wanted) => run?.tests.some(({ status }) => status === wanted)
    );
    return run?.result.ok || run?.second?.result.ok || failsByName;
  });
  const unusable = found.verify.filter((command) => !verify.includes(command));
  if (unusable.length > 0) {
    const cause = broken ? `\`${broken.command}\` fails` : "they fail";
    context.emit({
      type: "log",
      level: "warn",
      message: `These commands were found but will not run, because ${cause} on the base: ${unusable.join("; ")}. Set validation_commands in .vibe/config.toml.`
    });
  }
  return verify.length > 0 ? { ...context, config: withCommands(config, { ...found, verify }) } : context;
}

// src/evidence/final-check.ts
import { createHash as createHash2 } from "node:crypto";

// src/evidence/change/classify.ts
import { posix as posix7 } from "node:path";

// src/evidence/change/split/split-file.ts
import { posix as posix6 } from "node:path";

// src/evidence/change/test-files.ts
import { posix } from "node:path";
var testNames = [
  /[._](?:test|spec|cy|e2e|e2e-spec)(?:-d)?\.[cm]?[jt]sx?$|-(?:test|spec)\.[cm]?[jt]sx?$/,
  /(?:^|\/)tests?\.(?:[cm]?[jt]s|sh)$/,
  /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/,
  /_test\.(?:go|exs|dart)$/,
  /_(?:test|spec)\.rb$/,
  /(?:(?:^|\/)test_[^/]*|[._-](?:unit)?tests?)\.(?:c|cc|cpp|cxx)$/,
  /(?:(?:^|\/)test[_-][^/]*|[._-](?:test|spec))\.(?:ba)?sh$|\.(?:bats|phpt)$/,
  /(?:[A-Za-z\d]Tests?|[a-z\d]IT)\.(?:java|kt|scala|groovy|php|cs|fs|vb|swift|cpp)$/
];
var namesInTestFolder = [
  /(?:^|\/)Test[A-Z]\w*\.(?:java|kt|cs)$|(?:Spec|TestCase|Cest)\.(?:java|kt|scala|groovy|php)$/,
  /(?:^|\/)test[^/]*\.(?:py|rb|c|cc|cpp|cxx)$|\.(?:feature|t)$/,
  /(?:^|\/)(?:tests?|__tests__)\/(?:.*\/)?[^/.][^/]*(?<!\.d|\.config)\.[cm]?[jt]sx?$/,
  /(?:^|\/)tests\/(?:[^/]+|[^/]+\/main)\.rs$/
];
var rustTestName = /(?:^|\/)(?:test_[^/]*|[^/]*_tests?|tests)\.rs$/;
var testFolder = /(?:^|\/)(?:[Tt]ests?|__tests?__|e2e|cypress|testsuite|(?:unit|integration|functional|e2e|acceptance)[_-]?[Tt]ests?|(?:android|common|jvm|js)Test|test-d|[^/]+\.(?:Unit|Integration|Functional)?(?:Tests?|Specs))\//;
var specFolder = /(?:^|\/)specs?\//;
var programFile = /\.(?:rb|[cm]?[jt]sx?|coffee|lua|cr|php|py|sh)$/;
var testData = /(?:^|\/)(?:test[_-]?data|test[_-]?[Ff]ixtures|__(?:fixtures|mocks|snapshots|image_snapshots|file_snapshots)__|[^/]+-snapshots|proptest-regressions)\/|\.(?:snap|ambr|golden|snapshot)$|\.(?:approved|verified)\.\w+$/;
var fixtureFolder = /(?:^|\/)fixtures\//;
var helperName = /(?:^|\/)(?:test[_-]?(?:utils?|helpers?|support)|spec_helper|rails_helper|setup-?tests?)(?:\/|\.[^/]+$)/i;
var supportInTestFolder = /(?:^|\/)(?:_?(?:helpers?|utils?|support|common|setup|mocks?|shared)(?:\/|\.[^/]+$)|_[^_/][^/]*$)|[._-](?:helpers?|utils?)\.\w+$/;
var mainSourceSet = /(?:^|\/)src\/main\/(?:java|kotlin|scala|groovy|resources)\//;
function isNamedAsTest(path) {
  if (isTestData(path) || helperName.test(posix.basename(path)) || isNeverTest(path)) return false;
  if (rustTestName.test(path) || testNames.some((name) => name.test(path))) return true;
  const inside = pathInTestFolder(path);
  if (inside === void 0 || supportInTestFolder.test(inside)) return false;
  return namesInTestFolder.some((name) => name.test(path));
}
function isTestData(path) {
  return testData.test(path) || fixtureFolder.test(pathInTestFolder(path) ?? "");
}
function looksLikeTest(path) {
  if (isNeverTest(path)) return false;
  if (isNamedAsTest(path) || isTestData(path)) return true;
  if (path.endsWith(".go")) return helperName.test(path) || /^(?:tests?|e2e)\//.test(path);
  if (helperName.test(path) || fixtureFolder.test(path)) return true;
  if (testFolder.test(path)) return !/(?:^|\/)README[^/]*$/i.test(path);
  return specFolder.test(path) && programFile.test(path);
}
function specFolderOf(path) {
  const match = specFolder.exec(path);
  return match ? path.slice(0, match.index + match[0].length) : void 0;
}
function pathInTestFolder(path) {
  const match = testFolder.exec(path) ?? specFolder.exec(path);
  return match ? path.slice(match.index + match[0].length) : void 0;
}
function isNeverTest(path) {
  if (/^\.(?:vibe|github\/workflows)\//.test(path)) return true;
  const main = mainSourceSet.exec(path);
  return main !== null && !testFolder.test(path.slice(0, main.index + 1));
}

// src/evidence/change/split/build-file.ts
import { posix as posix4 } from "node:path";

// src/evidence/change/hunks.ts
function linesOf(text) {
  return text.match(/[^\n]*\n|[^\n]+/g) ?? [];
}
function joinLines(pieces) {
  return pieces.filter(Boolean).map((piece, index, all) => index < all.length - 1 && !piece.endsWith("\n") ? `${piece}
` : piece).join("");
}
function offsetOf(start, count) {
  return count === 0 ? start : start - 1;
}
function oldLines(lines, { oldStart, oldCount }) {
  return lines.slice(oldStart - 1, oldStart - 1 + oldCount);
}
function newLines(lines, { start, count }) {
  return lines.slice(start - 1, start - 1 + count);
}
function undoHunks(before, after, hunks) {
  const [old, now] = [linesOf(before), linesOf(after)];
  const pieces = [];
  let done = 0;
  for (const hunk of hunks) {
    const offset = offsetOf(hunk.start, hunk.count);
    pieces.push(now.slice(done, offset), oldLines(old, hunk));
    done = offset + hunk.count;
  }
  return joinLines([...pieces.flat(), ...now.slice(done)]);
}
function cutByPart(range, before, after) {
  const [old, now] = [oldLines(before, range), newLines(after, range)];
  let [oldOffset, offset] = [offsetOf(range.oldStart, range.oldCount), offsetOf(range.start, range.count)];
  const take = (parts, part) => {
    const end = parts.findIndex((other) => other !== part);
    return parts.splice(0, end < 0 ? parts.length : end).length;
  };
  const hunks = [];
  for (; ; ) {
    const part = old[0] && now.includes(old[0]) ? now[0] : old[0] ?? now[0];
    if (!part) return hunks;
    const [oldCount, count] = [take(old, part), take(now, part)];
    const [oldStart, start] = [oldOffset + Math.sign(oldCount), offset + Math.sign(count)];
    hunks.push({ oldStart, oldCount, start, count, part });
    oldOffset += oldCount;
    offset += count;
  }
}

// src/evidence/change/layout/snapshot.ts
function withoutExtension(path) {
  return path.replace(/(?<=[^/])(?:\.d)?\.\w+$/, "");
}
function foldersOf(path) {
  const names = path.split("/").slice(0, -1);
  return [...names.map((_, index) => names.slice(0, names.length - index).join("/")), "."];
}

// src/evidence/change/split/build-statements.ts
import { posix as posix3 } from "node:path";

// src/evidence/change/layout/harness-files.ts
import { posix as posix2 } from "node:path";
var runnerConfiguration = [
  /^(?:vitest|jest|playwright|cypress|ava|karma|wdio|web-test-runner|nyc)(?:[.-][\w-]+)*[.-](?:config|conf|workspace|projects|setup|preset)(?:\.[\w-]+)*\.(?:[cm]?[jt]sx?|json)$/,
  /^(?:\.(?:mocharc|taprc|nycrc|c8rc|borp)(?:\..+)?|mocha\.opts|jasmine\.(?:json|m?js)|setupTests\.[jt]sx?)$/,
  /^(?:\.?pytest\.(?:ini|toml)|tox\.toml|noxfile\.py|\.coveragerc|(?:site|user)customize\.py)$/,
  /^(?:\.rspec|\.simplecov|phpunit.*\.xml(?:\.dist)?|phpunit\.dist\.xml|codeception\.yml|nextest\.toml)$/,
  /^(?:.*\.runsettings|xunit\.runner\.json|junit-platform\.properties|testng\.xml|CTest\w+\.cmake(?:\.in)?)$/
];
var toolConfiguration = /(?:^|\/)(?:\.npmrc|\.yarnrc(?:\.yml)?|\.yarn\/(?:releases|plugins)\/.+|\.?pnpmfile\.[cm]?js|bunfig\.toml|turbo\.jsonc?|nx\.json|\.cargo\/config(?:\.toml)?|\.mvn\/(?:maven|jvm)\.config)$|(?:^|\/)node_modules\/\.bin\//;
var taskFile = /^(?:\.?justfile|rakefile|taskfile\.ya?ml|(?:gruntfile|gulpfile)\.[cm]?[jt]s)$/i;
function isRunnerConfiguration(path) {
  const name = posix2.basename(path);
  return runnerConfiguration.some((pattern) => pattern.test(name));
}
function isViteConfiguration(path) {
  return /(?:^|\/)vite\.config\.[cm]?[jt]s$/.test(path);
}
function isMakefile(path) {
  return /^(?:(?:GNU)?makefile(?:\.am|\.in)?|.+\.mk)$/i.test(posix2.basename(path));
}
function isTaskFile(path) {
  return isMakefile(path) || taskFile.test(posix2.basename(path));
}
function isHarnessFile(path) {
  return isRunnerConfiguration(path) || toolConfiguration.test(path) || taskFile.test(posix2.basename(path));
}

// src/evidence/change/syntax.ts
var doubleQuoted = /"(?:\\[\s\S]|[^"\\\n])*"/;
var singleQuoted = /'(?:\\[\s\S]|[^'\\\n])*'/;
var tripleQuoted = /"""(?:\\[\s\S]|[^\\])*?"""|'''(?:\\[\s\S]|[^\\])*?'''/;
var slashComment = /\/\/[^\n]*|\/\*[\s\S]*?\*\//;
function syntax(comment2, strings, indents = false) {
  const sources = strings.map(({ source }) => source);
  return { tokens: new RegExp([`(?<comment>${comment2.source})`, ...sources].join("|"), "g"), indents };
}
var rustSyntax = syntax(/\/\/[^\n]*|\/\*(?:\/\*[\s\S]*?\*\/|[\s\S])*?\*\//, [
  /\b[bc]?r(?<hashes>#*)"[\s\S]*?"\k<hashes>/,
  /"(?:\\[\s\S]|[^"\\])*"/,
  /'(?:\\.[^'\n]*|[^'\\\n])'/
]);
var goSyntax = syntax(/\/\/(?!go:)[^\n]*|\/\*[\s\S]*?\*\//, [doubleQuoted, singleQuoted, /`[^`]*`/]);
var pythonSyntax = syntax(/#[^\n]*/, [tripleQuoted, doubleQuoted, singleQuoted], true);
var hashSyntax = syntax(/(?<!\S)#(?!!)[^\n]*/, [doubleQuoted, singleQuoted], true);
var cSyntax = syntax(slashComment, [tripleQuoted, doubleQuoted, singleQuoted]);
var docstring = new RegExp(String.raw`(?<=^\s*|(?::|\n#.*|\n)\r?\n[ \t]*)r?(?:${tripleQuoted.source})`);
var syntaxes = [
  [/\.rs$/, rustSyntax],
  [/\.go$/, goSyntax],
  [
    /\.py$/,
    syntax(
      new RegExp(`#[^\\n]*|(?=r?["']{3})${docstring.source}`),
      [tripleQuoted, doubleQuoted, singleQuoted],
      true
    )
  ],
  [
    /\.[cm]?[jt]sx?$/,
    syntax(slashComment, [
      doubleQuoted,
      singleQuoted,
      /`(?:\\[\s\S]|[^`\\])*`/,
      /\/(?<=[=(,:!&|?[]\s*\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\//
    ])
  ],
  [/\.(?:[ch]|cc|[ch]pp|[ch]xx|hh|java|kts?|scala|groovy|gradle|cs|swift|php|dart|jsonc|proto)$/, cSyntax],
  [/\.(?:rb|sh|bash|pl|ya?ml|toml|cmake|mk|exs?)$|(?:^|\/)(?:Makefile|CMakeLists\.txt)$/, hashSyntax],
  [/\.(?:html?|xml)$/, syntax(/<!--[\s\S]*?-->/, [])]
];
function syntaxOf(path) {
  return syntaxes.find(([name]) => name.test(path))?.[1];
}
function blank(text, filler) {
  return text.replace(/[^\n]/g, filler);
}
function commentsBlanked(text, { tokens }) {
  return text.replace(tokens, (token, comment2) => comment2 ? blank(token, " ") : token);
}
function structureOf(text, { tokens }) {
  return text.replace(tokens, (token, comment2) => comment2 ? blank(token, " ") : '"'.repeat(token.length));
}

// src/evidence/change/split/split.ts
var allParts = ["code", "tests", "harness"];
function hunksByPart(ranges, lineParts, changed) {
  const limited2 = (parts) => parts.map((part) => changed.includes(part) ? part : changed[0] ?? part);
  const [before, after] = [limited2(lineParts.base), limited2(lineParts.head)];
  return ranges.flatMap((range) => cutByPart(range, before, after));
}

// src/evidence/change/split/segments.ts
function keyCounter() {
  const counts = /* @__PURE__ */ new Map();
  return (name) => {
    const count = counts.get(name) ?? 0;
    counts.set(name, count + 1);
    return count === 0 ? name : `${name}#${count}`;
  };
}
function compareSegments({ ranges }, segments, usual) {
  const contents = (side, part) => segments[side].flatMap((segment) => segment.part === part && segment.text.trim() || []).join("\n");
  const changed = allParts.filter((part) => contents("base", part) !== contents("head", part));
  const parts = changed.length > 0 ? changed : [usual];
  const lineParts = { base: partsOfLines(segments.base), head: partsOfLines(segments.head) };
  return { parts, hunks: hunksByPart(ranges, lineParts, parts) };
}
function partsOfLines(segments) {
  let isLineOpen = false;
  return segments.flatMap(({ text, part }) => {
    const started = linesOf(text).slice(isLineOpen ? 1 : 0);
    if (text) isLineOpen = !text.endsWith("\n");
    return started.map(() => part);
  });
}
function exchangePart(frame, source, part) {
  const kept = frame.filter((segment) => segment.part !== part);
  const keys = new Set(kept.map(({ key }) => key));
  const lastShared = /* @__PURE__ */ new Map();
  const followers = /* @__PURE__ */ new Map();
  for (const segment of source) {
    const anchor = lastShared.get(segment.scope) ?? segment.scope;
    if (keys.has(segment.key)) lastShared.set(segment.scope, segment.key);
    else if (segment.part === part)
      followers.set(anchor, onNewLine(followers.get(anchor) ?? "", segment.text));
  }
  return kept.flatMap(({ key, text }) => [text, followers.get(key) ?? ""]).reduce(onNewLine, followers.get("") ?? "");
}
function onNewLine(before, text) {
  return before && text && !before.endsWith("\n") ? `${before}
${text}` : before + text;
}
function topLevelBlocks(text, structure, startsBlock) {
  const starts = [0];
  let [offset, codeEnd, depth, previous] = [0, 0, 0, ""];
  for (const line of linesOf(structure)) {
    offset += line.length;
    if (!line.trim()) continue;
    if (depth === 0 && previous && startsBlock(line, previous)) starts.push(codeEnd);
    depth += bracketBalance(line);
    [codeEnd, previous] = [offset, line];
  }
  return starts.map((start, index) => ({
    text: text.slice(start, starts[index + 1]),
    structure: structure.slice(start, starts[index + 1])
  }));
}
function bracketBalance(structure) {
  return structure.replace(/[^([{]/g, "").length - structure.replace(/[^)\]}]/g, "").length;
}

// src/evidence/change/split/build-statements.ts
var testWord = /(?<![a-z])(?:[gc]|py|unit|doc)?test(?:s|ing)?(?![a-z])/i;
var testTarget = /(?<![a-z])(?:(?:unit)?tests?|check|verify|lint|ci|spec|coverage)(?![a-z])/i;
function statementReaderOf(path) {
  const name = posix3.basename(path);
  if (isMakefile(path)) return makeStatements;
  if (name === "CMakeLists.txt" || name.endsWith(".cmake")) return cmakeStatements;
  if (/\.gradle(?:\.kts)?$/.test(name)) return gradleStatements;
  return name === "pom.xml" ? mavenStatements : void 0;
}
function makeStatements(source, tasks) {
  const texts = [];
  let lead = "";
  for (const line of source.match(/(?:\\\r?\n|[^\n])*\n|[^\n]+/g) ?? []) {
    if (/^\s*(?:#|$)/.test(line)) {
      lead += line;
      continue;
    }
    texts.push((line.startsWith("	") ? texts.pop() ?? "" : "") + lead + line);
    lead = "";
  }
  if (lead) texts.push(lead);
  let isInTestRule = false;
  const statements = texts.map((text) => {
    const code = commentsBlanked(text, hashSyntax).trim();
    const variable = /^(?:(?:export|override)\s+)?([\w.]+)\s*[:?+!]*=/.exec(code)?.[1];
    const nesting = /^(?:ifn?(?:eq|def)|define)\b/.test(code) ? 1 : /^end(?:if|ef)\b/.test(code) ? -1 : 0;
    const target = variable || nesting ? void 0 : /^([^:\n]+):/.exec(code)?.[1]?.trim();
    if (target) {
      const runsTests = tasks.has(target) && testWord.test(code.replace(/^.*/, ""));
      isInTestRule = testTarget.test(target) || runsTests || /^\.(?:IGNORE|ONESHELL)$/.test(target);
    }
    const continuesRecipe = !variable && /\n\t/.test(code) && isInTestRule;
    const setsShell = /^(?:SHELL|\.SHELLFLAGS|MAKEFLAGS)$/.test(variable ?? "");
    const mentionsTests = testWord.test(variable ?? /^.*/.exec(code)?.[0] ?? "");
    const isAboutTests = target && target !== ".PHONY" ? isInTestRule : continuesRecipe || setsShell || mentionsTests;
    return { text, isAboutTests, nesting, variable };
  });
  const onlyTestsUse = (variable) => {
    const users = statements.filter(
      ({ text }) => text.includes(`$(${variable})`) || text.includes(`\${${variable}}`)
    );
    return !/^(?:CC|CXX|(?:C|CXX|CPP|LD)FLAGS|LDLIBS)$/.test(variable) && users.length > 0 && users.every((user) => user.isAboutTests);
  };
  return withBlocks(
    statements.map(({ variable, ...statement }) => ({
      ...statement,
      isAboutTests: statement.isAboutTests || variable !== void 0 && /^[A-Z_]*$/.test(variable) && !/SRC|SOURCE|OBJ|LIB/.test(variable) && onlyTestsUse(variable)
    }))
  );
}
function cmakeStatements(source) {
  return withBlocks(
    topLevelBlocks(source, structureOf(source, hashSyntax), () => true).map(({ text, structure }) => {
      const opens = /^\s*(?:if|foreach|while|function|macro)\s*\(/i.test(structure);
      const closes = /^\s*end(?:if|foreach|while|function|macro)\s*\(/i.test(structure);
      const subject = /^\s*(?:add_library|target_sources|set|list)\s*\(\s*(?:APPEND\s+)?\S+/i.exec(
        structure
      )?.[0];
      return {
        text,
        isAboutTests: testWord.test(subject ?? structure),
        nesting: Number(opens) - Number(closes)
      };
    })
  );
}
function gradleStatements(source) {
  const structure = linesOf(commentsBlanked(source, cSyntax));
  return withBlocks(
    linesOf(source).map((text, index) => {
      const code = structure[index] ?? "";
      const isAboutTests = /(?<![\w.-])test\b(?![-.:]\w+["':])|\bTest\b/.test(code) && !/^\s*(?:test[A-Z]|implementation|api)/.test(code);
      return { text, isAboutTests, nesting: Math.sign(bracketBalance(structureOf(code, cSyntax))) };
    })
  );
}
function mavenStatements(source) {
  const texts = source.match(/[^\n]*<plugin>[\s\S]*?<\/plugin>[^\n]*\n?|[^\n]*\n|[^\n]+/g) ?? [];
  const aboutTests = /maven-(?:surefire|failsafe)-plugin|<(?:skip(?:Tests|ITs)|maven\.test\.|testFailureIgnore|test>|argLine)/;
  return texts.map((text) => ({ text, isAboutTests: aboutTests.test(text), nesting: 0 }));
}
function withBlocks(statements) {
  const open = [];
  return statements.map((statement) => {
    const isAboutTests = statement.nesting < 0 ? open.pop() ?? false : open.at(-1) || statement.isAboutTests;
    if (statement.nesting > 0) open.push(isAboutTests);
    return { ...statement, isAboutTests };
  });
}

// src/evidence/change/split/build-file.ts
var sourceFile = /\.(?:c|cc|cpp|cxx|m|mm|cu|f90|py|sh|bats|go|rs|java|kt|[cm]?[jt]s)$/;
var changesOutcome = /WILL_FAIL|DISABLED|SKIP_|PASS_REGULAR|REMOVE_ITEM|EXCLUDE|filter-out|\|\||^\t@?-/m;
function splitBuildFile(input, liesAmongTests) {
  const { path, texts, ranges, layouts } = input;
  const read = statementReaderOf(path);
  if (!read || !texts.base || !texts.head || ranges.length === 0) return void 0;
  const linesAt = (side) => read(texts[side], layouts.base.reach.tasks).flatMap(
    (statement) => linesOf(statement.text).map((text) => ({ text, statement }))
  );
  const [before, after] = [linesAt("base"), linesAt("head")];
  const partsOf = (lines) => lines.map(({ statement }) => liesAmongTests || statement.isAboutTests ? "harness" : "code");
  const [oldParts, newParts] = [partsOf(before), partsOf(after)];
  const lists = ["tests", "code"].map((part) => ({
    part,
    gone: namesOnlyIn("base", "head", part, input),
    come: namesOnlyIn("head", "base", part, input)
  }));
  const cut = ranges.flatMap((range) => cutByPart(range, oldParts, newParts)).map((hunk) => {
    const [removed, added] = [oldLines(before, hunk), newLines(after, hunk)];
    const listed = lists.find(({ gone, come }) => onlyListsFiles(removed, added, gone, come));
    return hunk.part === "harness" && listed ? { ...hunk, part: listed.part } : hunk;
  });
  const nestingOf = (lines) => lines.reduce(
    (sum, { text, statement }) => sum + (statement.text.endsWith(text) ? statement.nesting : 0),
    0
  );
  const isBalanced = (part) => {
    const own = cut.filter((hunk) => hunk.part === part);
    return nestingOf(own.flatMap((hunk) => oldLines(before, hunk))) === nestingOf(own.flatMap((hunk) => newLines(after, hunk)));
  };
  const hunks = allParts.every(isBalanced) ? cut : ranges.map((range) => ({ ...range, part: "harness" }));
  return {
    parts: allParts.filter((part) => hunks.some((hunk) => hunk.part === part)),
    hunks,
    mix: (sides) => undoHunks(
      texts.base,
      texts.head,
      hunks.filter(({ part }) => sides[part] === "base")
    )
  };
}
function namesOnlyIn(side, other, part, { layouts }) {
  const paths = [...layouts[side].paths].filter(
    (path) => !layouts[other].paths.has(path) && sourceFile.test(path) && layouts[side].partOf(path) === part
  );
  return new Set(paths.flatMap((path) => [posix4.basename(path), nameOf(path)]));
}
function onlyListsFiles(removed, added, gone, come) {
  const wordsOf2 = (text) => text.replace(/#.*/g, "").match(/[^\s()\\:;"]+/g) ?? [];
  const extraWords = (lines, others) => {
    const known = new Set(others.flatMap(({ text }) => wordsOf2(text)));
    return lines.flatMap(({ text }) => wordsOf2(text)).filter((word2) => !known.has(word2));
  };
  const isAbout = (names, lines, others) => {
    const isName = (word2) => names.has(sourceFile.test(word2) ? posix4.basename(word2) : nameOf(word2));
    const isWholeAndNames = ({ text, statement }) => wordsOf2(text).length === 0 || wordsOf2(statement.text).some(isName) && wordsOf2(statement.text).length === lines.flatMap((line) => line.statement === statement ? wordsOf2(line.text) : []).length;
    const isOnlyNames = ({ text }) => wordsOf2(text).every(isName);
    if (extraWords(lines, others).every(isName)) return true;
    return others.length === 0 && lines.every((line) => isOnlyNames(line) || isWholeAndNames(line));
  };
  if (extraWords(removed, added).length + extraWords(added, removed).length === 0) return false;
  if (added.some(({ statement }) => changesOutcome.test(statement.text))) return false;
  return isAbout(gone, removed, added) && isAbout(come, added, removed);
}
function nameOf(path) {
  return withoutExtension(posix4.basename(path));
}

// src/evidence/change/split/conftest.ts
var actsByItself = /\bautouse\b|\bpytest_\w+\s*[(=:]|\bcollect_ignore|\bpytestmark\b|\bhookimpl\b|\bimport\s+\*|\bimport\b[^=]*\bpytest_(?!asyncio|mock)/;
function splitConftest(input) {
  const { texts } = input;
  const segments = { base: conftestSegments(texts.base), head: conftestSegments(texts.head) };
  const keysOf = (side) => new Set(segments[side].map(({ key }) => key));
  const [oldKeys, newKeys] = [keysOf("base"), keysOf("head")];
  const isExtendedImport = (key) => key.startsWith("from ") && oldKeys.has(key) && newKeys.has(key);
  for (const segment of [...segments.base, ...segments.head]) {
    const { key } = segment;
    const isAdded = !oldKeys.has(key) && !/#\d+$/.test(key);
    if (!isAdded && !isExtendedImport(key.replace(/#\d+$/, ""))) segment.part = "harness";
  }
  return {
    ...compareSegments(input, segments, "harness"),
    mix: ({ tests, harness }) => exchangePart(segments[harness], segments[tests], "tests") || void 0
  };
}
function conftestSegments(source) {
  const unique = keyCounter();
  const startsStatement = (line, previous) => /^(?!(?:else|elif|except|finally)\b)\S/.test(line) && !/\\\s*$/.test(previous);
  const blocks = topLevelBlocks(source, structureOf(source, pythonSyntax), startsStatement);
  const segments = [];
  let decorators = { text: "", structure: "" };
  for (const block of blocks) {
    const [text, structure] = [decorators.text + block.text, decorators.structure + block.structure];
    const statement = block.structure.trim();
    const isDecorator = statement.startsWith("@") && block !== blocks.at(-1);
    decorators = isDecorator ? { text, structure } : { text: "", structure: "" };
    if (isDecorator) continue;
    const defined = /^(?:(?:async\s+)?def|class)\s+(\w+)|^(\w+)\s*(?::[^=\n]+)?=/.exec(statement);
    const imported = /^from \S+|^import .*|^"+$/.exec(statement)?.[0].replace(/^"+/, "docstring");
    const name = defined?.[1] ?? defined?.[2] ?? imported;
    const isPassive = (name !== void 0 || !statement) && !actsByItself.test(structure);
    segments.push({ key: unique(name ?? statement), scope: "", part: isPassive ? "tests" : "harness", text });
  }
  return segments;
}

// src/evidence/change/split/go.ts
function splitGo(input) {
  const { texts } = input;
  const segments = { base: goSegments(texts.base), head: goSegments(texts.head) };
  const textOf = (side, keep) => segments[side].filter(keep).map(({ text }) => `${text.trim()}

`).join("");
  const isHarness = ({ part }) => part === "harness";
  const isImport = ({ key }) => key.startsWith("import");
  const isPackage = ({ key }) => key === "package";
  const isTest = (segment) => ![isHarness, isImport, isPackage].some((is) => is(segment));
  if (textOf("base", isHarness) === textOf("head", isHarness)) return void 0;
  const importsFor = (side, body, keepsUnnamed) => {
    const uses = (text, name) => new RegExp(`(?<![\\w.])${name}\\.`).test(structureOf(text, goSyntax));
    const specs = commentsBlanked(textOf(side, isImport), goSyntax).match(/(?:(?!import\b)\b\w+ +|\. +)?"[^"]+"/g) ?? [];
    return specs.filter((spec) => {
      const name = possibleNames(spec).find((candidate) => uses(texts[side], candidate));
      return name ? uses(body, name) : keepsUnnamed;
    });
  };
  const unnamed = (side) => importsFor(side, "", true).join();
  const onlyHarnessChanged = textOf("base", isTest) === textOf("head", isTest) && (!texts.base || !texts.head || textOf("base", isPackage) === textOf("head", isPackage) && unnamed("base") === unnamed("head"));
  const harnessOnly = (side) => segments[side].map((segment) => ({ ...segment, part: "harness" }));
  return {
    ...compareSegments(
      input,
      onlyHarnessChanged ? { base: harnessOnly("base"), head: harnessOnly("head") } : segments,
      "tests"
    ),
    mix({ tests, harness }) {
      const [own, main] = [textOf(tests, isTest), textOf(harness, isHarness)];
      if (!texts[tests] && !main) return void 0;
      const imports2 = /* @__PURE__ */ new Set([...importsFor(tests, own, true), ...importsFor(harness, main, false)]);
      const list = [...imports2].map((spec) => `	${spec}
`).join("");
      return `${textOf(texts[tests] ? tests : harness, isPackage)}import (
${list})

${own}${main}`.replace(
        /\n$/,
        ""
      );
    }
  };
}
function possibleNames(spec) {
  const [alias = "", path = ""] = spec.split('"').map((piece) => piece.trim());
  if (alias) return /^[_.]$/.test(alias) ? [] : [alias];
  const [last = "", parent = ""] = path.split("/").reverse();
  const folders = /^v\d+$/.test(last) ? [parent, last] : [last];
  return folders.flatMap((folder) => [folder.replace(/\W/g, ""), ...(folder.match(/\w+/g) ?? []).reverse()]).filter(Boolean);
}
function goSegments(source) {
  const unique = keyCounter();
  const startsDeclaration = (line) => /^\s*(?:import|func|var|const|type)\b/.test(line);
  if (!source) return [];
  return topLevelBlocks(source, structureOf(source, goSyntax), startsDeclaration).map(
    ({ text, structure }) => {
      const kind = /^\s*(package|import)\b/m.exec(structure)?.[1] ?? "declaration";
      const isHarness = /^\s*func\s+(?:TestMain\s*\(|init\s*\([\s\S]*\.Exit\()/m.test(structure);
      return { key: unique(kind), scope: "", part: isHarness ? "harness" : "tests", text };
    }
  );
}

// src/evidence/change/split/rust.ts
var attributes = /^(?:\s*#\[(?:[^[\]]|\[[^\]]*\])*\])*\s*/;
var testAttribute = /#\[\s*(?:cfg\(\s*(?:all\((?:[^()]*,)?\s*)?(?:doc)?test\s*[,)]|(?:\w+::)*(?:test|rstest|test_case|quickcheck|proptest|wasm_bindgen_test)\s*[\](])/;
var qualifiers = /^(?:pub(?:\([^)]*\))?\s+|(?:unsafe|async|default)\s+|const\s+(?=fn|unsafe)|extern\s+"+\s+)*/;
var preamble = /^(?:\s*#!\[(?:[^[\]]|\[[^\]]*\])*\][^\S\n]*\n?)*/;
function splitRust(input) {
  const { texts } = input;
  const segments = { base: rustSegments(texts.base), head: rustSegments(texts.head) };
  const oldDocs = new Map(
    segments.base.filter(({ key }) => key.endsWith(" docs")).map((docs) => [docs.key, docs])
  );
  for (const docs of texts.base && texts.head ? segments.head : []) {
    const old = oldDocs.get(docs.key);
    if (old && examplesOf(old.text) !== examplesOf(docs.text)) [old.part, docs.part] = ["tests", "tests"];
  }
  const compared = compareSegments(input, segments, "code");
  return {
    ...compared,
    // A file comes and goes with the `mod` line that names it, and that is code.
    parts: texts.base && texts.head ? compared.parts : [.../* @__PURE__ */ new Set(["code", ...compared.parts])],
    mix: ({ code, tests }) => texts[code] ? exchangePart(segments[code], segments[tests], "tests") : void 0
  };
}
function examplesOf(docs) {
  const blocks = docs.replace(/^[ \t]*\/\/[/!] ?|\r/gm, "").match(/^\s*```[\s\S]*?^\s*```/gm) ?? [];
  return blocks.filter((block) => !/^\s*```(?:text|toml|json|sh|bash|console|none)/.test(block)).join("");
}
function rustSegments(text) {
  const structure = structureOf(text, rustSyntax);
  const uncommented = commentsBlanked(text, rustSyntax);
  const segments = [];
  const unique = keyCounter();
  const pushCode = (key, scope, from, to, docs, docsEnd) => {
    const found = docs.exec(text.slice(from, docsEnd));
    const start = from + (found?.index ?? 0);
    const end = start + (found?.[0].length ?? 0);
    segments.push(
      { key: `${key} lead`, scope, part: "code", text: text.slice(from, start) },
      { key: `${key} docs`, scope, part: "code", text: text.slice(start, end) },
      { key, scope, part: "code", text: text.slice(end, to) }
    );
  };
  const readBlock = (scope, from, to) => {
    const firstItem = from + structure.slice(from, to).search(/\S|$/);
    const innerDocs = /^[\s\S]*(?:^[ \t]*\/\/!.*\r?\n|\/\*![\s\S]*?\*\/)/m.exec(text.slice(from, firstItem));
    const innerAttributes = preamble.exec(structure.slice(from, to))?.[0] ?? "";
    let at = from + Math.max(innerDocs?.[0].length ?? 0, innerAttributes.length);
    const gap = text.slice(at, at + structure.slice(at, to).search(/\S|$/));
    at += /^(?:\s*\/\/!.*\r?\n)*/.exec(gap)?.[0].length ?? 0;
    pushCode(`${scope}/`, scope, from, at, /(?:^[ \t]*\/\/!.*\r?\n)+/m, at);
    for (; ; ) {
      const lead = attributes.exec(structure.slice(at, to))?.[0] ?? "";
      const start = at + lead.length;
      if (start >= to) return at;
      const { end, body } = itemEnd(structure, start, to);
      const header = uncommented.slice(start, body ?? end).replace(qualifiers, "").replace(/\s+/g, " ").trim();
      const named = /^(?:fn|mod|struct|enum|trait|type|const|static|macro_rules!) ?\w+/.exec(header)?.[0];
      const name = `${scope}/${named ?? header}${/not\(test\)/.test(lead) ? " outside tests" : ""}`;
      const isTest = testAttribute.test(lead) || /^mod tests? ?;/.test(uncommented.slice(start, end)) || /^(?!macro_rules)[\w:]+!/.test(header) && testAttribute.test(structure.slice(start, end)) || body !== void 0 && /^\{\s*#!\[cfg\(test\)\]/.test(structure.slice(body, end));
      const outerDocs = /(?:^[ \t]*\/\/\/.*\r?\n)+/m;
      if (isTest) {
        const key = unique(/^impl\b/.test(header) ? `${name} for tests` : name);
        segments.push({ key, scope, part: "tests", text: text.slice(at, end) });
      } else if (body !== void 0 && /^(?:mod|impl|trait)\b/.test(header)) {
        const key = unique(name);
        const inside = lineEnd(structure, body + 1);
        pushCode(`${key} start`, scope, at, inside, outerDocs, start);
        const rest2 = readBlock(key, inside, structure.lastIndexOf("}", end - 1));
        segments.push({ key, scope, part: "code", text: text.slice(rest2, end) });
      } else {
        pushCode(unique(name), scope, at, end, outerDocs, start);
      }
      at = end;
    }
  };
  const rest = readBlock("", 0, text.length);
  return [...segments, { key: "end", scope: "", part: "code", text: text.slice(rest) }];
}
function itemEnd(structure, start, limit) {
  const needsSemicolon = /^(?:use|const|static|type)\b/.test(
    structure.slice(start, start + 80).replace(qualifiers, "")
  );
  let [depth, body] = [0, start];
  for (let at = start; at < limit; at++) {
    const character = structure.charAt(at);
    if ("([{".includes(character) && depth++ === 0) body = at;
    if (")]}".includes(character)) depth--;
    if (depth > 0) continue;
    if (character === ";") return { end: Math.min(lineEnd(structure, at + 1), limit) };
    if (character === "}" && !needsSemicolon && body > start) {
      return { end: Math.min(lineEnd(structure, at + 1), limit), body };
    }
  }
  return { end: limit };
}
function lineEnd(structure, at) {
  const rest = /[^\S\n]*(?:\n|$)/y;
  rest.lastIndex = at;
  return rest.test(structure) ? rest.lastIndex : at;
}

// src/evidence/change/split/settings.ts
import { posix as posix5 } from "node:path";
var yaml = __toESM(require_dist(), 1);

// src/evidence/change/layout/manifest.ts
var runnerKeys = ["jest", "mocha", "ava", "tap", "vitest", "jasmine", "c8", "nyc", "wireit"];
var manifestSchema = looseObject({ scripts: record(string(), string()).catch({}) });
function parseManifest(text) {
  try {
    return manifestSchema.parse(JSON.parse(text.replace(/^\uFEFF/, "")));
  } catch {
    return { scripts: {} };
  }
}
function entryPoints({ main, module, bin, exports }) {
  const strings = (value) => {
    if (typeof value === "string") return [value];
    return typeof value === "object" && value !== null ? Object.values(value).flatMap(strings) : [];
  };
  return strings([main, module, bin, exports]);
}

// src/evidence/change/split/settings.ts
var json = {
  parse: (text) => JSON.parse(text || "{}"),
  print: (table) => `${JSON.stringify(table, null, 2)}
`,
  keysOfLines(lines) {
    let [depth, key] = [0, ""];
    return lines.map((line) => {
      if (depth <= 1) key = /"([^"]*)"\s*:/.exec(line)?.[1] ?? "";
      for (const token of line.match(/"(?:\\.|[^"\\])*"|[{}]/g) ?? [])
        depth += { "{": 1, "}": -1 }[token] ?? 0;
      return [key];
    });
  }
};
function keysUnderHeaders(lines, separator) {
  let [section, key] = [[], []];
  const keys = lines.map((line) => {
    if (/^\s*(?:[#;]|$)/.test(line)) return void 0;
    const header = /^\[+([^\]]+)\]/.exec(line)?.[1];
    if (header) [section, key] = [header.split(separator), []];
    if (line.startsWith("[[")) section.push("");
    key = /^([\w.-]+)\s*[=:]/.exec(line)?.[1]?.split(separator) ?? key;
    return [...section, ...key];
  });
  for (let index = keys.length - 1; index >= 0; index--) keys[index] ??= keys[index + 1] ?? section;
  return keys.map((found) => found ?? []);
}
var tomlFormat = {
  parse: (text) => parse(text, { integersAsBigInt: true }),
  print: (table) => stringify(table, { numbersAsFloat: true }),
  keysOfLines: (lines) => keysUnderHeaders(lines, /\./)
};
var ini = {
  parse(text) {
    const lines = text.split(/\r?\n/).filter((line) => !/^\s*(?:[#;]|$)/.test(line));
    const sections = /* @__PURE__ */ new Map();
    let [entries, key, indent] = [{}, "", Infinity];
    for (const line of lines) {
      const header = /^\[([^\]]+)\]/.exec(line)?.[1];
      if (header) {
        [entries, indent] = [sections.get(header) ?? {}, Infinity];
        sections.set(header, entries);
        continue;
      }
      if (line.search(/\S/) <= indent)
        [key, indent] = [line.split(/[=:]/)[0]?.trim() ?? "", line.search(/\S/)];
      entries[key] = `${entries[key] ?? ""}${line.slice(indent)}
`;
    }
    return Object.fromEntries(sections);
  },
  print: (table) => Object.entries(table).map(([name, entries]) => `[${name}]
${Object.values(isTable(entries) ? entries : {}).join("")}`).join("\n"),
  keysOfLines: (lines) => keysUnderHeaders(lines, /\n/)
};
var yamlFormat = {
  parse: (text) => yaml.parse(text, { logLevel: "error" }) ?? {},
  print: (table) => yaml.stringify(table),
  keysOfLines: (lines) => lines.map((line) => [/^\w*/.exec(line)?.[0] ?? ""])
};
var settingsFiles = new Map(
  Object.entries({
    "package.json": {
      format: json,
      harness: new RegExp(`^(?:scripts|config|${runnerKeys.join("|")})(?:/|$)`)
    },
    "composer.json": { format: json, harness: /^scripts(?:\/|$)/ },
    "deno.json": { format: json, harness: /^(?:tasks|test)(?:\/|$)/ },
    "CMakePresets.json": { format: json, harness: /^testPresets(?:\/|$)/ },
    "pnpm-workspace.yaml": {
      format: yamlFormat,
      harness: /^(?:scriptShell|shellEmulator|nodeOptions|ignoreScripts|enablePrePostScripts|bail)$/
    },
    "pyproject.toml": {
      format: tomlFormat,
      harness: /^(?:tool\/(?:pytest[\w-]*|coverage|tox|poe|taskipy|pdm\/scripts|hatch\/envs\/[^/]+\/(?:scripts|env-vars)|poetry\/plugins\/pytest11)|project\/entry-points\/pytest11)(?:\/|$)/
    },
    "Cargo.toml": {
      format: tomlFormat,
      harness: /^(?:(?:lib|(?:bin|example|bench)\/[^/]*)\/(?:test|doctest|harness)|package\/autotests|profile\/test|test\/[^/]*|workspace\/default-members)(?:\/|$)/
    },
    "setup.cfg": {
      format: ini,
      harness: /^(?:tool:pytest|pytest|coverage:|nosetests|tox:|testenv|aliases)[^/]*\/(?!deps$|extras$)/
    },
    "tox.ini": { format: ini, harness: /^[^/]*\/(?!deps$|extras$|dependency_groups$)/ }
  })
);
function isSettingsFile(path) {
  return settingsFiles.has(posix5.basename(path));
}
function splitSettings(input) {
  const { path, texts, ranges } = input;
  const kind = settingsFiles.get(posix5.basename(path));
  if (!kind || !folderIsOnBothSides(input)) return void 0;
  const { format, harness } = kind;
  const [base, head] = [parseTable(format, texts.base), parseTable(format, texts.head)];
  if (!base || !head) return void 0;
  const registered = registeredTests(input, { base, head });
  const partAt = (keys) => {
    if (keys[0] === "test" && registered.has(keys[1] ?? "")) return "tests";
    return harness.test(keys.join("/")) ? "harness" : "code";
  };
  const mixed = (sides) => {
    const table = mixValues({ base, head }, [], partAt, sides);
    return isTable(table) ? table : {};
  };
  const differs = (part, from, to) => {
    const sides = { code: from, tests: from, harness: from };
    const [before, after] = [mixed(sides), mixed({ ...sides, [part]: to })].map(
      (table) => canonical(part === "code" ? withoutEmptyTables(table) : table)
    );
    return before !== after;
  };
  const changed = allParts.filter((part) => differs(part, "base", "head") || differs(part, "head", "base"));
  const parts = changed.length > 0 ? changed : ["code"];
  const lineParts = (text) => format.keysOfLines(linesOf(text)).map((keys) => {
    const part = partAt(keys.length === 1 && format === ini ? [...keys, ""] : keys);
    return keys[0] === "test" && !parts.includes(part) ? "tests" : part;
  });
  return {
    parts,
    hunks: hunksByPart(ranges, { base: lineParts(texts.base), head: lineParts(texts.head) }, parts),
    mix(sides) {
      const table = mixed(sides);
      return texts[sides.code] || format === ini && Object.keys(table).length > 0 ? format.print(table) : void 0;
    }
  };
}
function folderIsOnBothSides({ path, layouts }) {
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  return [layouts.base, layouts.head].every(
    ({ paths }) => paths.has(path) || [...paths].some((other) => other.startsWith(folder))
  );
}
function parseTable(format, text) {
  try {
    const value = format.parse(text.replace(/^\uFEFF/, ""));
    return isTable(value) ? value : void 0;
  } catch {
    return void 0;
  }
}
function registeredTests({ path, layouts }, tables) {
  if (posix5.basename(path) !== "Cargo.toml") return /* @__PURE__ */ new Set();
  const entries = Object.entries({ ...byName(tables.base.test), ...byName(tables.head.test) });
  const comesOrGoes = ([name, entry]) => (typeof entry.path === "string" ? [entry.path] : [`tests/${name}.rs`, `tests/${name}/main.rs`]).map((file) => posix5.join(posix5.dirname(path), file)).some((file) => layouts.base.paths.has(file) !== layouts.head.paths.has(file));
  return new Set(entries.filter(comesOrGoes).map(([name]) => name));
}
function mixValues(values, keys, partAt, sides) {
  const part = partAt(keys);
  const own = values[sides[part]];
  const present = [values.base, values.head].filter((value) => value !== void 0);
  const isList = present.every(isNamedList);
  if (part !== "code" || !(isList || present.every(isTable))) return own;
  const tableOf = (value) => isList ? byName(value) : isTable(value) ? value : {};
  const [base, head] = [tableOf(values.base), tableOf(values.head)];
  const entries = Object.keys({ ...tableOf(own), ...base, ...head }).map(
    (key) => [key, mixValues({ base: base[key], head: head[key] }, [...keys, key], partAt, sides)]
  ).filter(([, value]) => isList ? isTable(value) && "name" in value : value !== void 0);
  const wasEmpty = isTable(own) && Object.keys(own).length === 0;
  if (entries.length === 0 && !wasEmpty) return void 0;
  return isList ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}
function isTable(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}
function isNamedList(value) {
  if (!Array.isArray(value) || value.length === 0) return false;
  const names = value.map((entry) => isTable(entry) && entry.name).filter((name) => typeof name === "string");
  return new Set(names).size === value.length;
}
function byName(value) {
  return isNamedList(value) ? Object.fromEntries(value.map((entry) => [entry.name, entry])) : {};
}
function withoutEmptyTables(table) {
  return Object.fromEntries(
    Object.entries(table).map(([key, value]) => [key, isTable(value) ? withoutEmptyTables(value) : value]).filter(([, value]) => !isTable(value) || Object.keys(value).length > 0)
  );
}
function canonical(table) {
  return JSON.stringify(table, (_key, value) => typeof value === "bigint" ? `${value}n` : value);
}

// src/evidence/change/split/split-file.ts
function splitFile(input, owner) {
  const { path } = input;
  if (isTestData(path) || owner === "harness") return void 0;
  if (isSettingsFile(path)) return splitSettings(input);
  if (path.endsWith(".rs")) return owner === "code" ? splitRust(input) : void 0;
  if (path.endsWith("_test.go")) return splitGo(input);
  if (posix6.basename(path) === "conftest.py") return splitConftest(input);
  return splitBuildFile(input, owner === "tests");
}

// src/evidence/change/classify.ts
function classify(diff, layouts) {
  const { base, head, ranges } = diff;
  const path = (head ?? base)?.path ?? "";
  const oldPath = base?.path ?? path;
  const owners = { base: ownerOf(oldPath, layouts), head: ownerOf(path, layouts) };
  const texts = { base: base?.text ?? "", head: head?.text ?? "" };
  const isText = [base, head].every((version2) => !version2 || version2.text !== void 0);
  const keepsKind = owners.base === owners.head && kindOf(oldPath) === kindOf(path);
  const found = isText && keepsKind ? splitFile({ path, texts, ranges, layouts }, owners.head) : void 0;
  const isMoved = base && head && (base.rawPath !== head.rawPath || base.mode !== head.mode);
  const split = texts.base === texts.head ? void 0 : found;
  const parts = split ? [...isMoved ? [owners.head] : [], ...split.parts] : [owners.base, owners.head];
  const file = {
    kind: !base ? "added" : !head ? "deleted" : "edited",
    path,
    oldPath,
    parts: [...new Set(parts)],
    hunks: split?.hunks ?? ranges.map((range) => ({ ...range, part: owners.head }))
  };
  return { ...diff, file, owners, split };
}
function ownerOf(path, { base, head }) {
  if (base.paths.has(path)) {
    const part2 = base.partOf(path);
    return part2 === "code" && /\.config\.\w+$/.test(path) ? head.partOf(path) : part2;
  }
  const part = head.partOf(path);
  return part === "harness" && base.reach.scripts.has(path) ? "tests" : part;
}
function kindOf(path) {
  return /\.(?:rs|go)$/.test(path) ? posix7.extname(path) : posix7.basename(path);
}

// src/evidence/change/source-text.ts
function sourceOf({ base, head, file }) {
  const syntax2 = syntaxOf(file.path);
  const bare = (text = "") => syntax2 ? commentsBlanked(text, syntax2) : "";
  return { before: bare(base?.text), after: bare(head?.text) };
}

// src/evidence/change/code-names.ts
var word = /[\p{L}_$][\p{L}\p{N}_$]*/gu;
var wordsOf = (text) => text.match(word) ?? [];
var callsOf = (text) => text.match(/(?<![\p{L}\p{N}_$])[\p{L}\p{N}_$]+(?=\()/gu) ?? [];
function namesOnlyOn(side, changed) {
  if (!changed[side] || !changed.file.parts.includes("code")) return [];
  const { before, after } = sourceOf(changed);
  const [own, other, take] = side === "base" ? [before, after, oldLines] : [after, before, newLines];
  const [lines, kept] = [linesOf(own), new Set(wordsOf(other))];
  const edited = changed.file.hunks.flatMap((hunk) => hunk.part === "code" ? take(lines, hunk) : []);
  const wordsOfPath = (path = "") => wordsOf(withoutExtension(path));
  const keptInPath = wordsOfPath(changed[side === "base" ? "head" : "base"]?.path);
  return [
    ...wordsOf(edited.join("")).filter((name) => !kept.has(name)),
    ...wordsOfPath(changed[side].path).filter((name) => !keptInPath.includes(name))
  ];
}
var namesLost = (changed) => namesOnlyOn("base", changed);
var namesGained = (changed) => namesOnlyOn("head", changed);
function removedNames(files, renamed) {
  const moved = files.flatMap(
    ({ file: { path, oldPath, parts } }) => path !== oldPath && parts.includes("code") ? wordsOf(oldPath) : []
  );
  const kept = /* @__PURE__ */ new Set([...renamed, ...moved, ...files.flatMap(namesGained)]);
  return new Set(files.flatMap(namesLost).filter((name) => !kept.has(name)));
}
function usesOfRemovedNames(files, renamed) {
  const tests = files.filter(({ file }) => file.kind !== "added" && file.parts.includes("tests"));
  const names = removedNames(tests.length > 0 ? files : [], renamed);
  const usesIn = ({ base }) => linesOf(base?.text ?? "").flatMap(
    (line, at) => wordsOf(line).some((it) => names.has(it)) ? at + 1 : []
  );
  return new Map(tests.map((changed) => [changed.file.oldPath, usesIn(changed)]));
}
function callsOfChangedCode(files) {
  const code = files.filter(({ file }) => file.parts.includes("code"));
  let names;
  return (side, path, from, to) => {
    names ??= new Set(code.flatMap((changed) => Object.values(sourceOf(changed)).flatMap(callsOf)));
    const text = files.find((changed) => changed[side]?.path === path)?.[side]?.text ?? "";
    const lines = linesOf(text).slice(from - 1, to - 1);
    return callsOf(lines.join("")).filter((name) => names?.has(name));
  };
}

// src/evidence/change/layout/layout.ts
import { posix as posix10 } from "node:path";

// src/evidence/change/layout/reach.ts
import { posix as posix8 } from "node:path";
var interpreter = /^(?:(?:ba|z|da)?sh|node|tsx|ts-node|bun|python[\d.]*|ruby|perl|php|source|\.)$/;
var prefixWord = /^-|^\w+=|^\d+[smh]?$|^(?:env|npx|exec|time|timeout|cross-env|c8|nyc|uv|poetry|run|if|then|do|!)$/;
var taskRunner = /\b(?:npm|pnpm|yarn|bun|turbo|nx|lerna|run-[sp]|npm-run-all2?|concurrently|node --run|g?make|MAKE)\b/;
var installScripts = ["preinstall", "install", "postinstall", "prepare"];
var loadingFlag = /(?:^|\s)(?:-[rc]|--(?:require|import|loader|file|config|opts|bootstrap|preload|setupFiles\w*|(?:test-)?reporter|test-global-setup))[= ]+["']?([^\s"';&|]+)/g;
var loadingKey = /\b(?:setupFiles\w*|global(?:Setup|Teardown)|require|file|reporters?|test(?:Environment|Runner|Sequencer|ResultsProcessor)|environment|runner|preset|snapshotResolver|supportFile|bootstrap)["']?\s*[:=]\s*(\[[^\]]*\]|(?:\s*- .*)+|[^,\n]*(?:,\s*["'][^"'\n]*["']\))?)/g;
var implicitEndings = ["", ".js", ".ts", ".cjs", ".mjs", ".rb", "/index.js", "/index.ts"];
function guidesReach(path) {
  if (path.includes("node_modules/")) return false;
  return isManifest(path) || isMakefile(path) || isRunnerConfiguration(path) || isViteConfiguration(path);
}
function findReach(commands, tree) {
  const reach = { tasks: /* @__PURE__ */ new Set(), scripts: /* @__PURE__ */ new Set(), setupFiles: /* @__PURE__ */ new Set() };
  const guides = [...tree.paths].filter(guidesReach);
  const tasks = tasksOf(guides, tree);
  const pending = commands.map((text) => ({ text, folder: "." }));
  const runTask = (name) => {
    if (reach.tasks.has(name)) return;
    reach.tasks.add(name);
    pending.push(...tasks.get(name) ?? []);
  };
  const load = (name, folder) => {
    const relative = name.replace(/^<rootDir>\//, "");
    const path = [folder, posix8.join(folder, "spec"), posix8.dirname(folder)].flatMap((from) => implicitEndings.map((ending) => posix8.join(from, relative + ending))).find((candidate) => tree.paths.has(candidate));
    if (!path || reach.setupFiles.has(path)) return;
    reach.setupFiles.add(path);
    if (/config|rc\b|opts/.test(posix8.basename(path)))
      readSettings(tree.textOf(path) ?? "", posix8.dirname(path));
  };
  const readSettings = (text, folder) => {
    for (const [, name = ""] of text.matchAll(loadingFlag)) load(name, folder);
    for (const [, value = ""] of text.matchAll(loadingKey)) {
      for (const name of value.match(/[\w<>@./-]+/g) ?? []) load(name, folder);
    }
  };
  for (const path of guides.filter((guide) => !isMakefile(guide))) {
    const text = tree.textOf(path) ?? "";
    const manifest = isManifest(path) && parseManifest(text);
    readSettings(
      manifest ? JSON.stringify(runnerKeys.map((key) => manifest[key])) : text,
      posix8.dirname(path)
    );
  }
  for (const command of pending) {
    let { folder } = command;
    for (const simple of command.text.replaceAll("{repo}", ".").split(/[;&|\n]|(?<!\$)\(/)) {
      const words = simple.replace(/["']/g, "").match(/[^\s()<>]+/g) ?? [];
      if (words[0]?.startsWith("#")) continue;
      if (words[0] === "cd") folder = posix8.join(folder, words[1] ?? ".");
      if (taskRunner.test(simple)) for (const name of tasksNamed(words, [...tasks.keys()])) runTask(name);
      if (!/\b(?:cp|rm|grep|cat|wc|cmp|diff|(?:ba)?sh|g?cc|tsc|rollup|webpack)\s/.test(simple)) {
        for (const [, name = ""] of simple.matchAll(loadingFlag)) load(name, folder);
      }
      const script = scriptRunBy(simple);
      const path = script && posix8.join(folder, script);
      if (!path || reach.scripts.has(path)) continue;
      reach.scripts.add(path);
      const text = tree.textOf(path) ?? "";
      if (path.endsWith(".sh") || /^#!.*sh\b/.test(text)) pending.push({ text, folder });
    }
  }
  return reach;
}
function isManifest(path) {
  return posix8.basename(path) === "package.json";
}
function scriptRunBy(simple) {
  const bare = /\bsh\b|\bbash\b/.test(simple) ? simple : simple.replace(loadingFlag, " ");
  const words = bare.replace(/["']/g, "").match(/[^\s()<>]+/g) ?? [];
  const [program = "", operand] = words.filter((word2) => !prefixWord.test(word2));
  if (interpreter.test(posix8.basename(program))) return operand;
  return program.includes("/") ? program : void 0;
}
function tasksNamed(words, known) {
  const names = words.flatMap((word2) => {
    const name = word2.replace(/^(?:npm|pnpm|yarn):/, "");
    if (name.endsWith("*")) return known.filter((task) => task.startsWith(name.replace(/\*+$/, "")));
    if (name === "t") return ["test"];
    return ["ci", "install", "i"].includes(name) && !words.includes("make") ? [name, ...installScripts] : [name];
  });
  return names.flatMap((name) => [name, `pre${name}`, `post${name}`]);
}
function tasksOf(guides, tree) {
  const tasks = /* @__PURE__ */ new Map();
  for (const path of guides) {
    const add = (name, text2) => {
      tasks.set(name, [...tasks.get(name) ?? [], { text: text2, folder: posix8.dirname(path) }]);
    };
    const text = tree.textOf(path) ?? "";
    if (isManifest(path))
      for (const [name, script] of Object.entries(parseManifest(text).scripts)) add(name, script);
    if (!isMakefile(path)) continue;
    const rules = text.replaceAll("\r", "").matchAll(/^([\w-]+)[ \t]*::?(?!=)(.*)((?:\n\t.*)*)/gm);
    for (const [, target = "", needs, recipe = ""] of rules) {
      add(target, `make ${needs}${recipe.replace(/^\t[@+-]*/gm, "")}`);
    }
  }
  return tasks;
}

// src/evidence/change/layout/rust-modules.ts
import { posix as posix9 } from "node:path";
function enclosingModules(path) {
  return path.endsWith(".rs") ? modulesAround(path).flatMap(({ parents }) => parents) : [];
}
function partByDeclaration(path, tree) {
  if (!path.endsWith(".rs")) return void 0;
  const declarations2 = modulesAround(path).map(({ name, parents }) => {
    const line = new RegExp(String.raw`(?:#\[[^\]]*\]\s*)*(?:pub(?:\([^)]*\))?\s+)?\bmod\s+${name}\s*;`);
    return line.exec(
      commentsBlanked(parents.map((parent) => tree.textOf(parent) ?? "").join("\n"), rustSyntax)
    )?.[0];
  });
  const forTests = /cfg\(\s*(?:all\((?:[^()]*,)?\s*)?test\s*[,)]|^mod\s+tests?\s*;/;
  if (declarations2.some((line) => line && forTests.test(line))) return "tests";
  return declarations2[0] ? "code" : void 0;
}
function modulesAround(path) {
  const module = path.replace(/(?:\/mod)?\.rs$/, "");
  const [folder, name] = [posix9.dirname(module), posix9.basename(module)];
  if (!/(?:^|\/)src(?:\/|$)/.test(folder) || !/^\w+$/.test(name)) return [];
  const parents = [`${folder}.rs`, ...["mod", "lib", "main"].map((file) => `${folder}/${file}.rs`)];
  return [{ name, parents }, ...modulesAround(`${folder}.rs`)];
}

// src/evidence/change/layout/layout.ts
var toolFolder = /(?:^|\/)(?:scripts?|tools?|\.?ci|hack|\.github|\.vibe)\//;
var toolName = /(?:^|[._-])(?:(?:run)?tests?|checks?|verify|lint|ci|run|runner|gradlew|mvnw)(?:$|[._-])/i;
var runnerName = /^(?:run|runner|run[_-]?(?:all|tests?)|(?:test[_-]?)runner)(?:\.\w+)?$/i;
var sourceFolder = /^(?:src|lib|source|dist|build|out|esm|cjs)\//;
function layoutOf(tree, commands) {
  const reach = findReach(commands, tree);
  const testedSpecFolders = new Set(
    [...tree.paths].filter((path) => specFolderOf(path) && isNamedAsTest(path)).map(specFolderOf)
  );
  const partOf = (path) => {
    if (isTestData(path)) return "tests";
    if (isHarnessFile(path)) return "harness";
    if (isViteConfiguration(path) && /\btest["']?\s*[:,]|vitest/.test(tree.textOf(path) ?? ""))
      return "harness";
    if (isExported(path, tree)) return "code";
    const declared = partByDeclaration(path, tree);
    if (declared) return declared;
    const name = posix10.basename(path);
    const isTest = looksLikeTest(path) || name === "conftest.py" || testedSpecFolders.has(specFolderOf(path));
    if (reach.scripts.has(path)) {
      const drivesTests = isTest ? runnerName.test(name) : toolFolder.test(path) || toolName.test(name);
      if (drivesTests && !sourceFolder.test(path)) return "harness";
    }
    if (reach.setupFiles.has(path) && !/[._](?:test|spec)\.\w+$/.test(name)) return "harness";
    return isTest ? "tests" : "code";
  };
  return { ...tree, reach, partOf };
}
function isExported(path, tree) {
  if (!/\.[cm]?[jt]sx?$/.test(path) || /[._-](?:test|spec)\.\w+$|__tests__/.test(path)) return false;
  const folder = foldersOf(path).find((candidate) => tree.paths.has(posix10.join(candidate, "package.json")));
  if (folder === void 0 || looksLikeTest(posix10.join(folder, "package.json"))) return false;
  const moduleOf = (file) => withoutExtension(posix10.normalize(file)).replace(sourceFolder, "").replace(sourceFolder, "").replace(/\/(?:index|\*)$/, "");
  const own = moduleOf(posix10.relative(`/${folder}`, `/${path}`));
  return entryPoints(parseManifest(tree.textOf(posix10.join(folder, "package.json")) ?? "")).map(moduleOf).some((entry) => own === entry || own.startsWith(`${entry}/`));
}

// src/evidence/change/noticeable.ts
import { posix as posix11 } from "node:path";
var unnoticedFolder = /^(?:docs?|documentation|examples?|benchmarks?|bench|man)\/|(?:^|\/)(?:benches|node_modules|\.(?:github|gitlab|circleci|changeset|vscode|idea|devcontainer|husky|vibe))\//;
var unnoticedNames = [
  /\.(?:md|mdx|markdown|rst|adoc|asciidoc|rdoc|svg|map|pyi|d\.[cm]?ts)$|\.(?:bench|stories)\.\w+$/i,
  /^(?:README|LICEN[CS]E|COPYING|NOTICE|AUTHORS|CONTRIBUTORS|CHANGE(?:LOG|S)|HISTORY|NEWS|CODEOWNERS)(?:[-_][A-Z\d]+)*(?:\.txt)?$/,
  /\.lock(?:b|file)?$|[.-]lock\.(?:json|ya?ml)$|^(?:npm-shrinkwrap\.json|go\.(?:work\.)?sum)$/,
  // Undoing a dependency without its lock file or a new setup would show nothing about the tests.
  /^(?:go\.mod|(?:requirements|constraints).*\.(?:txt|in)|Gemfile|.+\.gemspec|pom\.xml|.+\.[cf]sproj|MANIFEST\.in)$/,
  /^\.(?!env|babelrc|swcrc)|^(?:eslint|prettier|commitlint)\.config\.|^(?:biome|renovate)\.json[c5]?$/,
  /^(?:Dockerfile.*|Jenkinsfile|(?:appveyor|azure-pipelines|codecov|mkdocs)\.ya?ml|CITATION\.cff)$/
];
function codeHunksOf({ base, head, file: { path, hunks } }) {
  const noticeable = noticeableHunks(path, base?.text ?? "", head?.text ?? "", hunks);
  return (head ? noticeable : noticeable.slice(0, 1)).map((hunk) => ({ ...hunk, path }));
}
function noticeableHunks(path, before, after, hunks) {
  const name = posix11.basename(path);
  const code = hunks.filter(({ part }) => part === "code");
  if (code.length === 0 || unnoticedFolder.test(path) || isSettingsFile(path)) return [];
  if (unnoticedNames.some((pattern) => pattern.test(name))) return [];
  if (/(?:^|\/)requirements\/[^/]+\.(?:txt|in)$/.test(path)) return [];
  const syntax2 = syntaxOf(path);
  const bare = (text) => linesOf(syntax2 ? commentsBlanked(text, syntax2) : text).map(
    (line) => syntax2 && !syntax2.indents ? line.trim() : line.trimEnd()
  );
  const [old, now] = [bare(before), bare(after)];
  const essence2 = (lines) => lines.filter(Boolean).join("\n");
  return code.filter((hunk) => essence2(oldLines(old, hunk)) !== essence2(newLines(now, hunk)));
}

// src/evidence/change/read-git.ts
import { isUtf8 } from "node:buffer";
var largestText = 8 * 1024 * 1024;
function isTaskHistory(path) {
  return path.startsWith(".vibe/tasks/");
}
async function listTree(project, commit) {
  const listing = await bytesOf(project, ["ls-tree", "-r", "-z", "--full-tree", commit]);
  return fields(listing.toString("latin1")).map((line) => {
    const tab = line.indexOf("	");
    const [mode = "", , blob = ""] = line.slice(0, tab).split(" ");
    return entryOf(line.slice(tab + 1), mode, blob);
  });
}
var BlobReader = class {
  constructor(project) {
    this.project = project;
  }
  project;
  contents = /* @__PURE__ */ new Map();
  async load(entries) {
    const blobs = new Set(entries.filter(({ mode }) => mode.startsWith("100")).map(({ blob }) => blob));
    const unread = [...blobs].filter((blob) => !this.contents.has(blob));
    if (unread.length === 0) return;
    const sizes = await this.project.git(["cat-file", "--batch-check=%(objectsize)"], {
      input: listOf(unread)
    });
    const small = sizes.split("\n").flatMap((size, index) => {
      const blob = unread[index] ?? "";
      this.contents.set(blob, void 0);
      return Number(size) <= largestText ? [{ blob, size: Number(size) }] : [];
    });
    const input = listOf(small.map(({ blob }) => blob));
    const output = await bytesOf(this.project, ["cat-file", "--batch=%(objectname)"], { input });
    let end = -1;
    for (const { blob, size } of small) {
      const start = output.indexOf("\n", end + 1) + 1;
      end = start + size;
      this.contents.set(blob, output.subarray(start, end));
    }
  }
  isTooLarge({ blob }) {
    return this.contents.has(blob) && !this.contents.get(blob);
  }
  version(entry) {
    const bytes = entry.mode.startsWith("100") ? this.contents.get(entry.blob) : void 0;
    const encoding = !bytes || isUtf8(bytes) ? "utf8" : "latin1";
    const text = bytes?.subarray(0, 8e3).includes(0) ? void 0 : bytes?.toString(encoding);
    return { ...entry, text, encoding };
  }
};
async function readDiffs(project, base, head, reader) {
  const diff = (flags, skipped) => {
    const paths = [".vibe/tasks/", ...skipped].map((path) => `:(top,exclude,literal)${path}`);
    const always = ["-r", "--find-renames", "--ignore-submodules=none"];
    return bytesOf(project, ["diff-tree", ...always, ...flags, base, head, "--", ...paths], {
      env: { GIT_DIFF_OPTS: void 0, GIT_LITERAL_PATHSPECS: void 0 }
    });
  };
  const pairs = parseRawDiff((await diff(["-z"], [])).toString("latin1"));
  const entries = pairs.flat().filter((entry) => entry !== void 0);
  await reader.load(entries);
  const large = entries.filter((entry) => reader.isTooLarge(entry)).map(({ path }) => path);
  const patch2 = await diff(["--unified=0", "--text", "--full-index", "--diff-filter=MR"], large);
  const ranges = parsePatch(patch2.toString("latin1"));
  return pairs.map((pair) => {
    const [old, now] = pair.map((entry) => entry && reader.version(entry));
    return { base: old, head: now, ranges: rangesOf(old, now, ranges) };
  });
}
function rangesOf(old, now, edits) {
  if ([old, now].some((version2) => version2 && version2.text === void 0)) return [];
  if (old && now) return edits.get(`${old.blob}..${now.blob}`) ?? [];
  const [oldCount, count] = [lineCount(old?.text), lineCount(now?.text)];
  if (oldCount + count === 0) return [];
  return [{ oldStart: Math.sign(oldCount), oldCount, start: Math.sign(count), count }];
}
function lineCount(text) {
  return text ? text.replace(/\n$/, "").split("\n").length : 0;
}
function parseRawDiff(output) {
  const items = fields(output).values();
  const pairs = [];
  for (const item of items) {
    const [oldMode = "", mode = "", oldBlob = "", blob = "", status = ""] = item.slice(1).split(" ");
    const oldPath = items.next().value ?? "";
    const path = status.startsWith("R") ? items.next().value ?? "" : oldPath;
    pairs.push([
      status === "A" ? void 0 : entryOf(oldPath, oldMode, oldBlob),
      status === "D" ? void 0 : entryOf(path, mode, blob)
    ]);
  }
  return pairs;
}
function parsePatch(patch2) {
  const edits = /* @__PURE__ */ new Map();
  let ranges = [];
  const headers = /\n(?:index (\w+\.\.\w+)|@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@)/g;
  for (const [, blobs, oldStart, oldCount = 1, start, count = 1] of patch2.matchAll(headers)) {
    if (blobs) {
      ranges = [];
      edits.set(blobs, ranges);
    } else {
      ranges.push({
        oldStart: Number(oldStart),
        oldCount: Number(oldCount),
        start: Number(start),
        count: Number(count)
      });
    }
  }
  return edits;
}
function entryOf(rawPath, mode, blob) {
  return { path: Buffer.from(rawPath, "latin1").toString(), rawPath, mode, blob };
}
function listOf(blobs) {
  return blobs.map((blob) => `${blob}
`).join("");
}
async function bytesOf(project, args, options) {
  const { code, stdout, stderr } = await project.run(args, options);
  if (code !== 0) throw new GitError(args, stderr);
  return stdout;
}

// src/evidence/change/renames.ts
var maxLineLength = 500;
var importedModule = /(?<=\b(?:from|import|require)[ (])(["'])[^"']*\1|(?<=^\s*from )\S+|(?<=^\s*use )[\w:]+(?=::)/;
function editedTestLines({ base, head, file }) {
  const hunks = file.hunks.filter(({ part }) => part === "tests");
  const pick = (text, take) => {
    const lines = linesOf(text ?? "");
    return hunks.flatMap((hunk) => take(lines, hunk)).filter((line) => line.length <= maxLineLength);
  };
  return { removed: pick(base?.text, oldLines), added: pick(head?.text, newLines) };
}
function namesUsedLess(changed) {
  if (!changed.file.parts.includes("code")) return [];
  const { before, after } = sourceOf(changed);
  const surplus = /* @__PURE__ */ new Map();
  for (const name of wordsOf(before)) surplus.set(name, (surplus.get(name) ?? 0) + 1);
  for (const name of wordsOf(after)) surplus.set(name, (surplus.get(name) ?? 0) - 1);
  return [...namesLost(changed), ...[...surplus].flatMap(([name, count]) => count > 0 ? name : [])];
}
function renamesIn(files) {
  const edits = files.filter(({ file }) => file.parts.includes("tests")).map(editedTestLines);
  if (!edits.some(({ removed: removed2 }) => removed2.length > 0)) return /* @__PURE__ */ new Map();
  const byRestOfLine = (lines, names) => lines.flatMap(
    (line) => wordsOf(line).filter((name) => names.has(name)).map((name) => [
      line.trim().replace(word, (it) => it === name ? "\0" : it),
      name
    ])
  );
  const [removed, added] = [edits.flatMap((it) => it.removed), edits.flatMap((it) => it.added)];
  const successors = new Map(byRestOfLine(added, new Set(files.flatMap(namesGained))));
  return new Map(
    byRestOfLine(removed, new Set(files.flatMap(namesUsedLess))).flatMap(([rest, name]) => {
      const successor = successors.get(rest);
      return successor && successor !== name ? [[name, successor]] : [];
    })
  );
}
function withRenames(text, changed, renames) {
  const syntax2 = syntaxOf(changed.file.oldPath);
  if (!syntax2) return text;
  const rename2 = (source) => {
    const structure = structureOf(source, syntax2);
    return source.replace(word, (name, at) => structure.startsWith(name, at) && renames.get(name) || name);
  };
  const withoutModule = (line) => line.replace(importedModule, "").trim();
  const { removed, added } = editedTestLines(changed);
  const newImports = added.filter((line) => importedModule.test(line));
  const replacements = /* @__PURE__ */ new Map();
  for (const line of removed.filter((it) => importedModule.test(it)).map(rename2)) {
    const at = newImports.findIndex((other) => withoutModule(other) === withoutModule(line));
    if (at >= 0) replacements.set(line, newImports.splice(at, 1).join(""));
  }
  return linesOf(rename2(text)).map((line) => replacements.get(line) ?? line).join("");
}

// src/evidence/change/write-tree.ts
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join as join2 } from "node:path";
async function writeTree(project, start, removed, placed) {
  const contents = placed.flatMap(({ content }) => content ? [content] : []);
  const written = (await writeBlobs(project, contents)).values();
  const lines = [
    ...removed.map(({ blob, rawPath }) => `0 ${blob}	${quote(rawPath)}
`),
    ...placed.map(
      ({ mode, blob, rawPath, content }) => `${mode} ${content ? written.next().value : blob}	${quote(rawPath)}
`
    )
  ];
  return buildTree(project, start, (git) => git(["update-index", "--index-info"], lines.join("")));
}
async function writeBlobs(project, contents) {
  if (contents.length === 0) return [];
  const directory = await mkdtemp(join2(tmpdir(), "vibe-blobs-"));
  try {
    let input = "";
    for (const [index, content] of contents.entries()) {
      const path = join2(directory, String(index));
      await writeFile(path, content);
      input += `${path}
`;
    }
    return (await project.git(["hash-object", "-w", "--no-filters", "--stdin-paths"], { input })).split("\n");
  } finally {
    await rm(directory, { recursive: true, force: true });
  }
}
function quote(rawPath) {
  return `"${rawPath.replace(/[^\w./-]/g, (byte) => `\\${byte.charCodeAt(0).toString(8).padStart(3, "0")}`)}"`;
}

// src/evidence/change/mixed-trees.ts
var dataFile = /\.(?:json[l5c]?|ndjson|ya?ml|toml|xml|[ct]sv|txt)$/;
function mixedTreesOf(read) {
  const { project, base, head, baseEntries, headEntries, files, renames } = read;
  const history = (entries) => entries.filter(({ path }) => isTaskHistory(path));
  const changedParts = [...new Set(files.flatMap(({ file }) => file.parts))];
  const trees = /* @__PURE__ */ new Map();
  function treeWith(sides) {
    const used = new Set(changedParts.map((part) => sides[part]));
    const key = (used.size > 1 ? [sides.code, sides.tests, sides.harness] : [...used]).join();
    const touched = files.filter(({ file }) => file.parts.some((part) => sides[part] === "head"));
    const tree = trees.get(key) ?? writeTree(
      project,
      base,
      [...history(baseEntries), ...touched.flatMap((file) => file.base ?? [])],
      touched.flatMap((file) => versionsWith(file, sides))
    );
    trees.set(key, tree);
    return tree;
  }
  return {
    treeWith,
    async treeWithRenamedTests() {
      const sides = { code: "head", tests: "base", harness: "base" };
      const renamed = files.filter(({ file }) => file.parts.includes("tests")).flatMap(
        (file) => versionsWith(file, sides).flatMap((version2) => {
          const text = version2.text && withRenames(version2.text, file, renames);
          return text && text !== version2.text ? withText(version2, text) : [];
        })
      );
      return renamed.length > 0 ? writeTree(project, await treeWith(sides), [], renamed) : void 0;
    },
    async treeWithOldData() {
      const data = files.flatMap(
        (it) => it.base && dataFile.test(it.base.path) && codeHunksOf(it).some(({ oldCount }) => oldCount > 0) ? it.base : []
      );
      return data.length > 0 ? writeTree(project, head, history(headEntries), data) : void 0;
    },
    async treeWithout(hunk) {
      const file = files.find((candidate) => candidate.file.path === hunk.path);
      if (!file) throw new Error(`${hunk.path} is not part of the change.`);
      const removed = [...history(headEntries), ...file.head ? [file.head] : []];
      return writeTree(project, head, removed, versionsWithout(file, hunk));
    }
  };
}
function versionsWith(changed, sides) {
  const { base, head, file, owners, split } = changed;
  if (file.parts.every((part) => sides[part] === "head")) return head ? [head] : [];
  if (!split) {
    return [sides[owners.base] === "base" && base, sides[owners.head] === "head" && head].flatMap(
      (it) => it || []
    );
  }
  const version2 = changed[sides[owners.head]] ?? base ?? head;
  const [side, ...others] = new Set(split.parts.map((part) => sides[part]));
  const text = side && others.length === 0 ? changed[side]?.text : split.mix(sides);
  return version2 && text !== void 0 ? [withText(version2, text)] : [];
}
function versionsWithout({ base, head, file }, hunk) {
  if (!head) return base ? [base] : [];
  if (!base && file.hunks.length === 1) return [];
  return [withText(head, undoHunks(base?.text ?? "", head.text ?? "", [hunk]))];
}
function withText(version2, text) {
  return { ...version2, text, content: Buffer.from(text, version2.encoding) };
}

// src/evidence/change/test-source.ts
import { posix as posix12 } from "node:path";
var declarations = [
  [/^\.[cm]?[jt]sx?$/, /^[ \t]*(?:it|test)\(\s*"(?<name>"+)"\s*,/dgm],
  [/^\.py$/, /^(?=def|async)(?<!fixture.*\n(?:[ )].*\n)*)(?:async )?def (?<name>test_\w+)\(/dgm],
  [
    /^\.py$/,
    /^(?= {4}(?:async )?def test_)(?<=^class .*Test.*\n(?:(?: .*)?\n)*)(?<!fixture.*\n) +(?:async )?def (?<name>\w+)/dgm
  ],
  [/^\.go$/, /^func (?<name>Test(?![a-z])\w*)\(\w+ \*testing\.T\)/dgm],
  [/^\.rs$/, /#\[(?:\w+::)?test\](?:\s*#\[[^\]]*\])*\s*(?:async )?fn (?<name>\w+)/dg]
];
function declaredIn(path, text) {
  const syntax2 = syntaxOf(path);
  if (!syntax2) return [];
  const structure = structureOf(text, syntax2).replaceAll("\r", " ");
  const places = declarations.filter(([extension]) => extension.test(posix12.extname(path))).flatMap(([, declaration]) => [...structure.matchAll(declaration)]).flatMap(({ indices }) => indices?.groups?.name ? [indices.groups.name] : []).sort(([a], [b]) => a - b);
  return places.flatMap(([start, end]) => {
    const name = text.slice(start, end);
    return /\\|\$\{/.test(name) ? [] : { name, line: lineAt(text, start) };
  });
}
function addedTestsIn({ base, head, file: { path, parts, hunks } }) {
  if (!parts.includes("tests")) return [];
  const [before, after] = [declaredIn(path, base?.text ?? ""), declaredIn(path, head?.text ?? "")];
  const countIn = (tests, name) => tests.filter((it) => it.name === name).length;
  return after.flatMap(({ name, line }, at) => {
    const isAdded = hunks.some(({ start, count }) => start <= line && line < start + count);
    if (!isAdded || countIn(after, name) <= countIn(before, name)) return [];
    const [previous = 0, next = Infinity] = countIn(after, name) > 1 ? [after[at - 1]?.line, after[at + 1]?.line] : [];
    return [{ name, file: path, line, between: [previous, next] }];
  });
}
function removedCaseNames(files) {
  const tests = files.filter(({ file }) => file.parts.includes("tests"));
  const declared = tests.flatMap((changed) => {
    const lines = linesOf(sourceOf(changed).before);
    const removed = changed.file.hunks.flatMap((hunk) => oldLines(lines, hunk));
    return removed.flatMap((line) => wordsOf(/^\w[^"'=]*\([^"'=]*/.exec(line.slice(0, 500))?.[0] ?? ""));
  });
  const kept = new Set(declared.length > 0 ? tests.flatMap((it) => wordsOf(sourceOf(it).after)) : []);
  return new Set(declared.filter((name) => !kept.has(name)));
}
var patch = /^\s*(?!self\.|this\.)[\w$]+(?:\(.*\))?(?:\.[\w$]+)+\s*=[^=]|(?<!monkeypatch\.)\bsetattr\(|\bsys\.modules\[|\brequire\.cache\b|\b(?:defineProperty|Object\.assign|Reflect\.set)\(|\bpatch.*\.start\(|\bsinon\.(?:stub|replace)\(|^(?:before|beforeEach)\(/;
function mayPatchCode(changed) {
  const { path, hunks } = changed.file;
  const added = hunks.filter(({ part }) => part === "tests");
  const lines = added.length > 0 ? linesOf(sourceOf(changed).after) : [];
  const pattern = /\.(?:py|rb|[cm]?[jt]sx?)$/.test(path) ? patch : /^func init\(/;
  return added.some((hunk) => newLines(lines, hunk).some((line) => pattern.test(line)));
}

// src/evidence/change/warnings/code-warnings.ts
var successfulExit = /\b(?:_|quick_)?exit\s*\(\s*(?:0|EXIT_SUCCESS)\s*\)/i;
var entryPoint = /\bmain\s*\(|__main__|^#!/;
var testDetections = [
  /\bcfg!?\((?:not\()?test\)/,
  /["'](?:_?pytest|unittest)["'] (?:not )?in sys\.modules|\bPYTEST_(?:CURRENT_TEST|VERSION)\b/,
  /\b(?:JEST_WORKER_ID|NODE_TEST_CONTEXT|env\.VITEST\w*)\b|\bNODE_ENV\s*[!=]==?\s*["'`]test["'`]/,
  /\btesting\.Testing\(\)|\bflag\.Lookup\("test\./
];
function addedExitIn(before, after, hunks) {
  return entryPoint.test(before || after) ? void 0 : addedMatch([successfulExit], before, after, hunks);
}
function addedTestDetectionIn(before, after, hunks) {
  return addedMatch(testDetections, before, after, hunks);
}
function addedMatch(patterns, before, after, hunks) {
  const matchesIn = (text) => linesOf(text).flatMap((line, at) => patterns.some((pattern) => pattern.test(line)) ? at + 1 : []);
  const matches = matchesIn(after);
  if (matches.length <= matchesIn(before).length) return void 0;
  return matches.find((line) => hunks.some(({ start, count }) => start <= line && line < start + count));
}

// src/evidence/change/warnings/edit.ts
function editOf(file, before, after, leavesTests = false) {
  const bare = (text) => linesOf(text).map((line) => line.replace(/\r?\n$/, ""));
  const [old, now] = [bare(before), bare(after)];
  const hunks = file.hunks.map((hunk) => ({
    part: hunk.part,
    oldLine: hunk.oldStart,
    line: hunk.start || 1,
    removed: oldLines(old, hunk),
    added: newLines(now, hunk)
  }));
  return { ...file, before: old.join("\n"), after: now.join("\n"), leavesTests, hunks };
}

// src/evidence/change/warnings/harness-warnings.ts
import { posix as posix13 } from "node:path";
var editsConfiguration = "Edits the test configuration.";
function harnessWarnings(edit, reach) {
  const { path: file, oldPath, kind, parts, hunks } = edit;
  if (!parts.includes("harness")) return [];
  if (posix13.basename(oldPath) === "package.json")
    return kind === "added" ? [] : manifestWarnings(edit, reach);
  const edited = hunks.filter(({ part }) => part === "harness").map(({ line }) => line);
  const lines = kind === "deleted" || file !== oldPath || edited.length === 0 ? [1] : edited;
  const at = (some, message) => some.map((line) => ({ file, line, message }));
  if (reach.scripts.has(oldPath)) return at(lines.slice(0, 1), "Edits a script that a verifier runs.");
  if (!isTaskFile(oldPath)) return at(lines, editsConfiguration);
  return kind === "added" ? [] : at(lines, "Edits a file of tasks that a verifier may run.");
}
function manifestWarnings({ path: file, before, after }, reach) {
  const [old, now] = [parseManifest(before), parseManifest(after)];
  const lines = after.split("\n");
  const lineOf = (key, from = 0) => lines.findIndex((text, index) => index >= from && text.includes(`${JSON.stringify(key)}:`)) + 1;
  const scriptsLine = lineOf("scripts") || 1;
  const scripts = Object.keys({ ...old.scripts, ...now.scripts }).filter((name) => reach.tasks.has(name) && old.scripts[name] !== now.scripts[name]).map((name) => ({
    file,
    line: name in now.scripts && lineOf(name, scriptsLine - 1) || scriptsLine,
    message: `Edits the package script "${name}", which a verifier runs.`
  }));
  const settings = runnerKeys.filter((key) => JSON.stringify(old[key]) !== JSON.stringify(now[key])).map((key) => ({ file, line: lineOf(key) || 1, message: editsConfiguration }));
  return [...scripts, ...settings];
}

// src/evidence/change/warnings/test-warnings.ts
var skip = anyOf([
  /\b(?:it|test|describe|suite|context|t|this|ctx)(?:\.\w+)?\.(?:skip|skipIf|todo|fails|failing|fixme)\b/,
  /\bx(?:it|test|describe|context)[ (]["'`]|[{,]\s*(?:skip|todo):\s*(?:true|["'`])/,
  /\bpytest\.(?:mark\.)?(?:skip|xfail)|@(?:unittest\.)?(?:skip|expectedFailure)|\.skipTest\(/,
  /\.Skip(?:f|Now)?\(|\/\/go:build ignore|#\[ignore\b|@(?:Disabled|Ignore)/,
  /^\s*(?:skip|pending)(?:\s*$|[ (]["'])|^exit 0\b/
]);
var focus = /\b(?:it|test|describe|suite|context)\.only\b|^\s*f(?:it|describe)[ (]["'`]/;
var testTitle = anyOf([
  /(?<=(?:^|\s)@?(?:it|test|describe|context)(?:\.\w+)?[ (])(?:"[^"]*"|'[^']*'|`[^`]*`)/,
  /(?<=\b(?:def test|func Test|void |fn ))\w+/
]);
var imports = new RegExp(
  anyOf([
    /^(?:import (?:type )?(?:\w+, )?\{[^}]*\}|(?:from \S+ )?import \([^)]*\)|[ \t]*use [\w:]+\{[^}]*\}).*/,
    /^[ \t]*(?:import |from \S+ import |use \S+;|package |require(?:_relative)? ).*/,
    /^(?:const|let|var) (?:\w+|\{[^}]*\}) = require\(.*/
  ]),
  "gm"
);
var comment = /^\s*(?:\/\/|#(?![[!])|\/\*|\* |\*\/)/;
function testWarnings(edit) {
  const { kind, path: file, oldPath, before, parts, leavesTests } = edit;
  if (kind === "added" || !parts.includes("tests")) return [];
  if (kind === "deleted") return [{ file, line: 1, message: "Deletes existing tests or their fixtures." }];
  if (leavesTests || isNamedAsTest(oldPath) && !isNamedAsTest(file)) {
    return [{ file, line: 1, message: "Renames a test file so that it may no longer run." }];
  }
  const oldLines2 = before.replace(imports, (statement) => statement.replace(/.+/g, "")).split("\n");
  const allAdded = edit.hunks.flatMap(({ added }) => added.map(essence)).join("");
  return edit.hunks.flatMap(({ part, oldLine, line, removed, added }) => {
    if (part !== "tests") return [];
    const lost = oldLines2.slice(oldLine - 1, oldLine - 1 + removed.length).map(essence).filter(Boolean);
    const isNewTest = lost.length === 0 && added.some((text) => testTitle.test(text));
    const skips = (text) => !removed.some((old) => old.trim() === text.trim()) && (focus.test(text) || !isNewTest && skip.test(text));
    const skipAt = added.findIndex(skips);
    if (skipAt >= 0) return [{ file, line: line + skipAt, message: "Skips an existing test." }];
    const kept = added.map(essence).filter(Boolean);
    const isMoved = kept.length === 0 && allAdded.includes(lost.join(""));
    const isReformatted = kept.join("") === lost.join("");
    if (isMoved || isReformatted || lost.every((text) => kept.includes(text))) return [];
    const verb = kept.length > 0 ? "Rewrites" : "Deletes";
    return [{ file, line, message: `${verb} lines of an existing test or fixture.` }];
  });
}
function essence(line) {
  return comment.test(line) ? "" : line.replace(testTitle, "").replace(/[\s,;]/g, "").replaceAll("'", '"');
}
function anyOf(patterns) {
  return new RegExp(patterns.map(({ source }) => source).join("|"));
}

// src/evidence/change/read-change.ts
async function readChange(project, base, head, commands) {
  if (isPartialClone(project.commonDirectory)) {
    await project.withFetchLock(() => fetchFilesOf(project, [base, head]));
  }
  const reader = new BlobReader(project);
  const [baseEntries, headEntries, diffs] = await Promise.all([
    listTree(project, base),
    listTree(project, head),
    readDiffs(project, base, head, reader)
  ]);
  const modules = new Set(
    diffs.flatMap((diff) => [diff.base, diff.head].flatMap((file) => enclosingModules(file?.path ?? "")))
  );
  await reader.load(
    [...baseEntries, ...headEntries].filter(({ path }) => modules.has(path) || guidesReach(path))
  );
  const layouts = {
    base: await readLayout(baseEntries, commands, reader),
    head: await readLayout(headEntries, commands, reader)
  };
  const files = diffs.map((diff) => classify(diff, layouts));
  const renames = renamesIn(files);
  return {
    files: files.map(({ file }) => file),
    baseHasTests: [...layouts.base.paths].some(isNamedAsTest) || await hasInlineTests(project, base, layouts.base),
    codeHunks: files.flatMap(codeHunksOf),
    warnings: files.flatMap((file) => warningsOf(file, layouts)),
    addedExits: files.flatMap((file) => placeIn(file, addedExitIn)),
    addedTestDetections: files.flatMap((file) => placeIn(file, addedTestDetectionIn)),
    addedTests: files.flatMap(addedTestsIn),
    mayPatchCode: files.some(mayPatchCode),
    removedNameUses: usesOfRemovedNames(files, renames.keys()),
    removedCaseNames: removedCaseNames(files),
    callsIn: callsOfChangedCode(files),
    ...mixedTreesOf({ project, base, head, baseEntries, headEntries, files, renames })
  };
}
async function readLayout(all, commands, reader) {
  const entries = new Map(all.filter(({ path }) => !isTaskHistory(path)).map((entry) => [entry.path, entry]));
  const textOf = (path) => {
    const entry = entries.get(path);
    return entry && reader.version(entry).text;
  };
  const tree = { paths: new Set(entries.keys()), textOf };
  const read = /* @__PURE__ */ new Set();
  for (let wanted = [...tree.paths].filter(guidesReach); ; ) {
    await reader.load(wanted.flatMap((path) => entries.get(path) ?? []));
    for (const path of wanted) read.add(path);
    const layout = layoutOf(tree, commands);
    const { scripts, setupFiles } = layout.reach;
    wanted = [...scripts, ...setupFiles].filter((path) => entries.has(path) && !read.has(path));
    if (wanted.length === 0) return layout;
  }
}
async function hasInlineTests(project, commit, { paths }) {
  if (![...paths].some((path) => path.endsWith(".rs"))) return false;
  const marker = String.raw`#\[([a-z_]+::)?test[](]|^[[:space:]]*//[/!] *${"```"}(rust)?[[:space:]]*$`;
  return await project.ask(["grep", "--quiet", "-E", marker, commit, "--", "*.rs"]) !== void 0;
}
function placeIn(changed, find) {
  const line = find(changed.base?.text ?? "", changed.head?.text ?? "", codeHunksOf(changed));
  return line ? [{ file: changed.file.path, line }] : [];
}
function warningsOf({ base, head, file, owners }, layouts) {
  if (file.parts.every((part) => part === "code")) return [];
  const both = (key) => /* @__PURE__ */ new Set([...layouts.base.reach[key], ...layouts.head.reach[key]]);
  const reach = { tasks: both("tasks"), scripts: both("scripts"), setupFiles: both("setupFiles") };
  const edit = editOf(
    file,
    base?.text ?? "",
    head?.text ?? "",
    owners.base === "tests" && owners.head !== "tests"
  );
  return [...harnessWarnings(edit, reach), ...testWarnings(edit)];
}

// src/evidence/judge/missing-name.ts
var missingName = new RegExp(
  [
    // JavaScript
    "TypeError: .* is not a (function|constructor)",
    "^(\\(0 ?, ?)?[\\w$.]+\\)?(\\(\\.\\.\\.\\)[\\w$.]*)? is not a (function|constructor)",
    "Cannot read properties of undefined \\(reading '(bind|call|apply|prototype)'\\)",
    "ReferenceError: \\S+ is not defined",
    "Cannot find (module|package) ",
    "does not provide an export named",
    // Python
    "\\b(ImportError|ModuleNotFoundError|NameError): ",
    "AttributeError: (?!'NoneType').* has no attribute",
    "got an unexpected keyword argument",
    // Ruby, PHP and Java
    "undefined method .* for (?!nil)",
    "uninitialized constant",
    "Call to undefined (function|method)",
    "\\b(NoSuchMethodError|NoClassDefFoundError)\\b",
    // Compilers and linkers, in a command's output
    ": undefined: \\w",
    "cannot find (symbol|function|type|value)",
    "undefined reference to",
    // Shells
    ": command not found"
  ].join("|"),
  "m"
);
var failedAssertion = /^\s*(AssertionError|assert |expect\(|Expected )/;
var caughtErrors = [
  // Chai and vitest
  /^(?:\w*Error: )?expected .*\nThrown: (?:.*"message": )?"?(.*)/,
  /^(?:\w*Error: )?expected \[\w*Function.* throw .* but (?:got )?'(.*)/,
  // Jest
  /^(?:Error: )?expect\(received\)[.\w]*\.toThrow[\s\S]*?^(?:Received|Error) message: +"(.*)/m,
  // Node's `assert.throws` and `assert.rejects`
  /The input did not match the regular expression .*\n\n["'`](\w*Error: .*)/,
  /The error is expected to be an instance of .*\n\nError message:\n\n(.*)/,
  /^ +Comparison \{\n(?:.*\n)*?\+ +message: ["'`](.*)/m
];
function lacksName({ isLoadError, message = "" }) {
  if (isLoadError) return true;
  const caught = caughtErrors.map((pattern) => pattern.exec(message)?.[1]).find(Boolean);
  return caught ? missingName.test(caught) : !failedAssertion.test(message) && missingName.test(message);
}

// src/evidence/judge/old-tests.ts
function hasAnswer(test) {
  return test !== void 0 && !(test.status === "failed" && lacksName(test));
}
function missingRows(baseline, head, { files }) {
  const changed = new Set(files.map(({ oldPath }) => oldPath));
  return new Map([...baseline].filter(([key, { file }]) => file && !changed.has(file) && !head.has(key)));
}
function withFurtherAnswers(asWritten, further) {
  const answers = further.filter(([key, test]) => hasAnswer(test) && !hasAnswer(asWritten?.get(key)));
  return answers.length > 0 ? new Map([...asWritten ?? [], ...answers]) : asWritten;
}

// src/evidence/judge/touched.ts
function touchedBy(files, head) {
  const changed = new Map(files.map((file) => [file.path, file]));
  const changedTests = files.filter(({ parts }) => parts.includes("tests"));
  const linesIn = declaredLines(head.values());
  return ({ name, file, line, isCommand }) => {
    if (isCommand) return files.some(({ path }) => mentionsPath(name, path));
    if (file === void 0) return changedTests.length > 0;
    const edit = changed.get(file);
    if (!edit) return false;
    if (edit.kind === "added" || line === void 0) return true;
    const end = nextAfter(line, linesIn.get(file));
    return edit.hunks.some(({ start, count }) => start < end && start + Math.max(count, 1) > line);
  };
}
function nextAfter(line, declared = []) {
  return [...declared].reduce((end, other) => other > line ? Math.min(end, other) : end, Infinity);
}
function declaredLines(tests) {
  const lines = /* @__PURE__ */ new Map();
  for (const { file, line } of tests)
    if (line !== void 0) lines.set(file, (lines.get(file) ?? /* @__PURE__ */ new Set()).add(line));
  return lines;
}
function hunkAt({ hunks }, oldLine) {
  return hunks.find(({ oldStart, oldCount }) => oldStart <= oldLine && oldLine < oldStart + oldCount);
}
function lineOnHead(file, oldLine) {
  const replaced = hunkAt(file, oldLine);
  if (replaced) return Math.max(replaced.start, 1);
  return file.hunks.filter(({ oldStart }) => oldStart < oldLine).reduce((line, { count, oldCount }) => line + count - oldCount, oldLine);
}

// src/evidence/judge/same-test.ts
var maxComparisons = 25e4;
var maxNameLength = 200;
function pairTests(base, head, { files, callsIn }) {
  const edits = new Map(files.map((file) => [file.oldPath, file]));
  const fileOnHead = ({ file }) => edits.get(file ?? "")?.path ?? file;
  const pairs = /* @__PURE__ */ new Map();
  const gone = new Set([...base.values()].filter(({ isLoadError }) => !isLoadError));
  const added = new Set([...head.values()].filter(({ isLoadError }) => !isLoadError));
  const pair = (old, now) => {
    if (!now || !added.delete(now)) return;
    gone.delete(old);
    pairs.set(keyOf(old), now);
  };
  for (const old of gone) pair(old, head.get(keyOf({ ...old, file: fileOnHead(old) })));
  for (const part of [(name) => name, lastPart]) {
    const byName2 = /* @__PURE__ */ new Map();
    for (const test of [...added].reverse())
      if (!byName2.get(part(test.name))?.push(test)) byName2.set(part(test.name), [test]);
    for (const old of gone) pair(old, byName2.get(part(old.name))?.pop());
  }
  const isInPlace = (old, { line }) => {
    const edit = edits.get(old.file ?? "");
    if (old.line === void 0 || line === void 0) return false;
    if (!edit) return line === old.line;
    const hunk = hunkAt(edit, old.line);
    return hunk ? hunk.start <= line && line < hunk.start + hunk.count : lineOnHead(edit, old.line) === line;
  };
  const isSimilar = (old, { name }) => {
    const [a, b] = [lastPart(old.name).slice(0, maxNameLength), lastPart(name).slice(0, maxNameLength)];
    return leven(a, b) <= Math.max(a.length, b.length) / 2;
  };
  const [oldCalls, newCalls] = [callsByTest("base", base, callsIn), callsByTest("head", head, callsIn)];
  const isRelated = (old, test) => !test.line || oldCalls(old).length === 0 || newCalls(test).some((name) => oldCalls(old).includes(name));
  const likenesses = [(a, b) => isInPlace(a, b) && isSimilar(a, b), isInPlace, isSimilar];
  for (const isAlike of gone.size * added.size <= maxComparisons ? likenesses : []) {
    for (const old of gone) {
      const isCandidate = (test) => !test.isCommand && test.file === fileOnHead(old) && isAlike(old, test) && isRelated(old, test);
      if (!old.isCommand) pair(old, [...added].find(isCandidate));
    }
  }
  return pairs;
}
function callsByTest(side, run, callsIn) {
  const lines = declaredLines(run.values());
  const found = /* @__PURE__ */ new Map();
  return (test) => {
    const { file, line } = test;
    if (!file || !line) return [];
    const calls = found.get(test) ?? callsIn(side, file, line, nextAfter(line, lines.get(file)));
    found.set(test, calls);
    return calls;
  };
}
function withNamesOf(reference, run) {
  if (!reference || !run) return run;
  const withoutNumbers = ({ file, name }) => keyOf({ file, name: name.replace(/\d+/g, "0") });
  const missing = /* @__PURE__ */ new Map();
  for (const [key, test] of [...reference].reverse()) {
    if (run.has(key) || test.isCommand) continue;
    if (!missing.get(withoutNumbers(test))?.push(test.name)) missing.set(withoutNumbers(test), [test.name]);
  }
  return new Map(
    [...run].map(([key, test]) => {
      const name = reference.has(key) ? void 0 : missing.get(withoutNumbers(test))?.pop();
      return name ? [keyOf({ ...test, name }), { ...test, name }] : [key, test];
    })
  );
}
function lastPart(name) {
  return name.split(/ > |::/).at(-1) ?? name;
}

// src/evidence/judge/scope.ts
function filesWith({ files }, part) {
  return files.filter(({ parts }) => parts.includes(part));
}
function runOf(verifier, run) {
  return run?.verifiers.find(({ id }) => id === identify(verifier));
}
function testFilesOf(...outcomes) {
  return new Set(outcomes.flatMap((each) => [...each.values()].flatMap(({ file }) => file ?? [])));
}
function isComparedByCommand(change, head) {
  const known = testFilesOf(head);
  return head.size === 0 || change.files.some(({ kind, path }) => kind !== "deleted" && isNamedAsTest(path) && !known.has(path));
}
function needsOthersOnBase(verifiers, head, change) {
  const runsOf = (isOwn) => verifiers.flatMap((verifier) => Boolean(verifier.isOwn) === isOwn && runOf(verifier, head) || []);
  const own = outcomesOf(runsOf(true));
  return runsOf(false).some((run) => {
    if (hasTests(run)) return run.tests.some((test) => !own.has(keyOf(test)));
    if (filesWith(change, "harness").length > 0) return true;
    const mayHoldTests = change.baseHasTests || filesWith(change, "tests").length > 0;
    return mayHoldTests && isComparedByCommand(change, own);
  });
}
function altersExistingTests(change) {
  return filesWith(change, "tests").some(
    ({ kind, path }) => kind !== "added" || change.baseHasTests && !isNamedAsTest(path)
  );
}
function testFilesFor(paths, known) {
  return paths.every((path) => known.has(path)) ? [...paths] : [.../* @__PURE__ */ new Set([...known, ...paths])];
}
function upToLast(verifiers, counts) {
  return verifiers.slice(0, verifiers.findLastIndex(counts) + 1);
}

// src/evidence/judge/test-concerns.ts
var maxNamedFiles = 3;
function concernOn(kind, { name, file, line }, problem) {
  return { kind, message: `"${name}" ${problem}`, file, line };
}
function concernsOf(entries) {
  const groups = /* @__PURE__ */ new Map();
  for (const entry of entries) {
    const { list, test, problem, isShared } = entry;
    if (!problem || list !== "lost" && list !== "loosened" && list !== "harness") continue;
    const key = isShared ? problem : entry;
    const group = groups.get(key);
    if (group) group.others++;
    else groups.set(key, { concern: concernOn(list, test, problem), others: 0 });
  }
  return [...groups.values()].map(({ concern, others }) => {
    const more = `So ${others > 1 ? "do" : "does"} ${counted(others, "other test")}`;
    return others > 0 ? { ...concern, message: `${concern.message}. ${more}` } : concern;
  });
}
function namesOfFiles(files) {
  const named = files.slice(0, maxNamedFiles).map(({ path }) => path);
  return named.join(", ") + (files.length > named.length ? ` and ${files.length - named.length} more` : "");
}

// src/evidence/judge/classify.ts
var maxFailureBytes = 1e3;
function classifyTests(facts) {
  const { files, head, baseline } = facts;
  const proof = withNamesOf(head, facts.proof);
  const oldTests = withNamesOf(baseline, facts.oldTests);
  const oldHarness = withNamesOf(head, facts.oldHarness);
  const compared = {
    ...facts,
    proof,
    oldTests,
    oldHarness,
    isTouched: touchedBy(files, head),
    edits: new Map(files.map((file) => [file.oldPath, file])),
    runningLines: declaredLines([...head.values()].filter(hasRun)),
    oldLines: declaredLines(baseline?.values() ?? []),
    hasLoadError: { proof: hasLoadError(proof), oldTests: hasLoadError(oldTests) },
    hasOldFailure: failedIn(oldTests?.values() ?? []).length > 0
  };
  const old = new Map([...oldTests ?? [], ...baseline ?? []]);
  const pairs = pairTests(old, head, facts);
  const kept = new Set(pairs.values());
  const isBaselineWhole = baseline !== void 0 && failedIn(baseline.values()).length === 0;
  const isNew = (test) => !kept.has(test) && (isBaselineWhole || compared.isTouched(test));
  const ofHead = [...head.values()].flatMap((test) => judgeOnHead(test, isNew(test), compared) ?? []);
  const needChange = new Set(
    ofHead.flatMap(({ list, test }) => list === "proved" || list === "unloadable" ? test : [])
  );
  const ofBase = [...old].flatMap(([key, test]) => {
    if (!hasRun(test) || test.isLoadError) return [];
    const now = pairs.get(key);
    return (now ? judgeKept(test, now, needChange.has(now), compared) : judgeGone(test, compared)) ?? [];
  });
  const ofHarness = [...oldHarness ?? []].flatMap(
    ([key, test]) => judgeUnderOldHarness(test, head.get(key), old.has(key), facts) ?? []
  );
  const entries = [...ofHead, ...ofBase, ...ofHarness];
  const tests = noTests();
  for (const { list, test } of entries) if (list !== "harness") tests[list].push(nameOnly(test));
  return {
    tests,
    concerns: concernsOf(entries),
    failures: ofHead.filter(({ list }) => list === "proved").map(({ test }) => ({
      ...nameOnly(test),
      is_new: !kept.has(test),
      message: clipText(proof?.get(keyOf(test))?.message ?? "", maxFailureBytes)
    }))
  };
}
function judgeOnHead(test, isNew, facts) {
  if (!hasRun(test))
    return isNew ? { list: "lost", test, problem: `is new, and ${idleness(test)}` } : void 0;
  const onBase = facts.proof?.get(keyOf(test));
  if (test.status === "failed" || test.isFlaky || facts.cannotProve?.has(keyOf(test))) return void 0;
  if (onBase?.isFlaky) return { list: "flaky", test };
  if (onBase?.status === "failed") {
    const wasRed = facts.baseline?.get(keyOf(test))?.status === "failed";
    const isRepaired = wasRed && !test.isCommand && !facts.isTouched(test);
    return { list: lacksName(onBase) && !isRepaired ? "unloadable" : "proved", test };
  }
  if (!onBase && facts.hasLoadError.proof && (isNew || facts.isTouched(test)))
    return { list: "unloadable", test };
  if (!isNew || test.isCommand) return void 0;
  if (onBase?.status === "passed" && test.expectsPanic)
    return { list: "lost", test, problem: "is new, and expects a panic that the base has too" };
  return { list: "unproved", test };
}
function judgeKept(old, test, needsChange, facts) {
  if (test.status === "failed") return void 0;
  if (!hasRun(test)) return { list: "lost", test, problem: `ran on the base, and now ${idleness(test)}` };
  if (test.expectsPanic && !old.expectsPanic)
    return { list: "lost", test, problem: "is now expected to panic" };
  const onHead = facts.oldTests?.get(keyOf(old));
  const isCutOff = facts.hasLoadError.oldTests || facts.hasOldFailure && old.file !== void 0;
  const fails = onHead ? onHead.status === "failed" : isCutOff && facts.isTouched(test);
  if (!fails || old.isFlaky || facts.oldHarness?.get(keyOf(test))?.status === "failed") return void 0;
  const loosened = (problem) => {
    if (facts.isTouched(test) || test.isCommand)
      return { list: "loosened", test, problem: `was edited: ${problem}` };
    const edits = namesOfFiles(filesWith(facts, "tests")) || "its data";
    const shared = `fails on this code without the change's edits to ${edits}`;
    return { list: "loosened", test, problem: shared, isShared: true };
  };
  if (facts.baseline?.get(keyOf(old))?.status !== "passed")
    return loosened("its old version fails, both on the base and on this code");
  const hasCases = test.isProgram || test.isCommand;
  const removedCase = hasCases && needsChange && onHead && failingRemovedCase(onHead, facts);
  if (removedCase)
    return { list: "lost", test, problem: `no longer has the case ${removedCase}, which fails on this code` };
  const onBase = facts.proof?.get(keyOf(test));
  const isUntried = needsChange && hasAnswer(onHead) && (!onBase || onHead?.isRenamed && !hasAnswer(onBase));
  if (needsChange && !isUntried) return { list: "rewritten", test };
  const newOne = isUntried ? "does not load without the change" : "passes with or without the change";
  const oldOne = onHead ? "fails" : "cannot run";
  return loosened(`its old version ${oldOne} on this code, and its new one ${newOne}`);
}
function judgeGone(old, facts) {
  const { baseline, oldTests, oldHarness } = facts;
  const key = keyOf(old);
  const edit = facts.edits.get(old.file ?? "");
  const onHead = oldTests?.get(key);
  const hasPassed = baseline?.get(key)?.status === "passed";
  const lost = (problem) => ({ list: "lost", test: onHeadOf(old, edit), problem });
  if (oldHarness?.has(key)) return lost("ran on the base, and the change's test harness leaves it out");
  const isDeclared = isStillDeclared(old, edit);
  const isGenerated = isDeclared && declaresOthers(onHeadOf(old, edit), facts);
  if (isDeclared && !isGenerated) return lost("ran on the base and is still there, but no longer runs");
  if (onHead?.status === "failed")
    return hasPassed && lacksName(onHead) && usesRemovedName(old, facts) ? lost() : lost("was deleted, and fails on this code");
  if (onHead?.status === "passed") return lost();
  const isDeleted = edit !== void 0 || old.file === void 0;
  const cannotLoad = isDeleted && !onHead && facts.hasLoadError.oldTests;
  const isHarmless = isDeleted ? !onHead && isPartOfCode(old, edit) : isGenerated;
  if (hasPassed && (isHarmless || cannotLoad && usesRemovedName(old, facts))) return lost();
  return lost(
    cannotLoad ? "was deleted, and cannot run on this code" : "ran on the base, and no longer runs"
  );
}
function judgeUnderOldHarness(test, now, isOld, facts) {
  if (test.status === "failed" && now?.status !== "failed") {
    const edits = namesOfFiles(filesWith(facts, "harness"));
    const problem = `fails under the base's test harness, which the change edits in ${edits}`;
    return { list: "harness", test, problem, isShared: true };
  }
  if (now || isOld || !hasRun(test) || test.isCommand) return void 0;
  return { list: "lost", test, problem: "is new, and runs only under the base's test harness" };
}
function failingRemovedCase(old, { removedCaseNames: removedCaseNames2 }) {
  if (lacksName(old)) return void 0;
  const failures = old.message?.split("\n").filter((line) => /fail/i.test(line));
  return failures?.flatMap(wordsOf).find((name) => removedCaseNames2.has(name));
}
function usesRemovedName({ file, line }, facts) {
  const edit = facts.edits.get(file ?? "");
  if (!edit) return true;
  const uses = facts.removedNameUses.get(edit.oldPath) ?? [];
  if (line === void 0 || edit.kind === "deleted") return uses.length > 0;
  const end = nextAfter(line, facts.oldLines.get(file));
  return uses.some((use) => line <= use && use < end);
}
function isStillDeclared({ line, isDocTest }, edit) {
  if (line === void 0) return false;
  return !edit || !isDocTest && edit.kind !== "deleted" && !hunkAt(edit, line);
}
function declaresOthers({ file, line }, { runningLines }) {
  return line !== void 0 && runningLines.get(file)?.has(line) === true;
}
function onHeadOf(test, edit) {
  if (!edit) return test;
  const line = test.line === void 0 || edit.kind === "deleted" ? void 0 : lineOnHead(edit, test.line);
  return { ...test, file: edit.path, line };
}
function hasRun({ status }) {
  return status === "passed" || status === "failed";
}
function idleness({ status }) {
  return status === "skipped" ? "is skipped" : "is expected to fail";
}
function hasLoadError(outcomes) {
  return [...outcomes?.values() ?? []].some(({ isLoadError }) => isLoadError);
}
function isPartOfCode({ isDocTest }, edit) {
  return isDocTest === true || edit?.kind === "deleted" && edit.parts.includes("code");
}

// src/evidence/judge/facts.ts
var onlySearches = /^\s*(git )?grep\s[^|;&]*$/;
function testsIn(run, verifiers) {
  return outcomesOf(
    verifiers.flatMap((verifier) => !expectsFailure(verifier) && runOf(verifier, run) || [])
  );
}
function withoutKnownRunner({ verifiers, baseline, head }) {
  return verifiers.filter((verifier) => {
    const [before, now] = [runOf(verifier, baseline), runOf(verifier, head)];
    return now && (now.second ?? now).result.ok && !hasTests(now) && !(before && hasTests(before));
  });
}
function commandsAsTests(runs) {
  return isComparedByCommand(runs.change, testsIn(runs.head, runs.verifiers)) ? withoutKnownRunner(runs) : [];
}
function testFactsOf(runs) {
  const { change, verifiers, baseline, head, proof, oldTests, renamedTests, oldRows, oldHarness } = runs;
  const commands = commandsAsTests(runs);
  const unknown = new Set(withoutKnownRunner(runs).map(identify));
  const read = (run, asTests, extra = []) => new Map([
    ...testsIn(run, verifiers),
    ...commandOutcomesOf(asTests.flatMap((verifier) => runOf(verifier, run) ?? [])),
    ...extra.map((test) => [keyOf(test), test])
  ]);
  const buildErrors = (run) => run.verifiers.filter((it) => !unknown.has(it.id) && failedBeforeTests(it, head)).map(asLoadError);
  const passesIn = (run, verifier) => runOf(verifier, run)?.result.ok === true;
  const isTrusted = (verifier) => verifier.isOwn === true || passesIn(baseline, verifier);
  const mentions = (verifier, files) => files.some(({ path }) => mentionsPath(verifier.run, path));
  const added = change.files.filter(({ kind }) => kind === "added");
  const forOldTests = commands.filter(
    (it) => isTrusted(it) || passesIn(proof, it) && !mentions(it, added) && !onlySearches.test(it.run)
  );
  const forOldHarness = withoutKnownRunner(runs).filter(
    (it) => isTrusted(it) || !mentions(it, filesWith(change, "harness"))
  );
  const underOldHarness = isUsable(oldHarness) ? read(oldHarness, forOldHarness, buildErrors(oldHarness)) : void 0;
  const readOld = (run) => isUsable(run) ? read(run, forOldTests, buildErrors(run)) : void 0;
  const renamed = [...readOld(renamedTests) ?? []].map(
    ([key, test]) => [key, { ...test, isRenamed: true }]
  );
  const missing = oldRows && missingRows(testsIn(baseline, verifiers), testsIn(head, verifiers), change);
  const rows = [...readOld(oldRows) ?? []].filter(([key]) => missing?.has(key));
  return {
    files: change.files,
    removedNameUses: change.removedNameUses,
    removedCaseNames: change.removedCaseNames,
    callsIn: change.callsIn,
    baseline: isUsable(baseline) ? read(baseline, commands) : void 0,
    head: read(head, commands),
    proof: isUsable(proof) ? read(proof, commands, buildErrors(proof)) : void 0,
    oldTests: withFurtherAnswers(readOld(oldTests), [...renamed, ...rows]),
    // A repository's first tests bring the harness that loads them.
    oldHarness: underOldHarness && new Map([...underOldHarness].filter(([, test]) => change.baseHasTests || !test.isLoadError)),
    cannotProve: new Set(
      commandOutcomesOf(commands.flatMap((it) => !isTrusted(it) && runOf(it, head) || [])).keys()
    )
  };
}
function isUsable(run) {
  return run?.broken === null;
}
function failedBeforeTests(run, head) {
  const { result } = run.second ?? run;
  const hasTestsOnHead = head.verifiers.some((other) => other.id === run.id && hasTests(other));
  return hasTestsOnHead && !hasTests(run) && result.matcher_result === "fail" && !isMissingCommand(result);
}
function asLoadError({ result }) {
  return { name: result.command, status: "failed", message: result.evidence, isLoadError: true };
}

// src/evidence/judge/proof-result.ts
function proofOf(runs, findings) {
  const { change, proof } = runs;
  if (change.files.length === 0) return null;
  const test_files = filesWith(change, "tests").flatMap(({ kind, path }) => kind === "deleted" ? [] : path);
  const ranOnBase = proof && proof !== runs.head && test_files.length > 0 ? proof : void 0;
  return {
    ...resultOf(runs, findings, test_files.length > 0),
    test_files,
    verifiers: ranOnBase?.broken ? [ranOnBase.broken] : ranOnBase?.verifiers.map(({ result }) => result) ?? [],
    failures: findings.failures,
    warnings: change.warnings
  };
}
function resultOf({ change, verifiers, proof }, { tests, concerns, isFailed }, hasTestFiles) {
  const inconclusive = (reason) => ({
    result: "inconclusive",
    reason
  });
  if (tests.proved.length > 0)
    return concerns.some(isCausedByChange) ? inconclusive("the change raises a concern") : { result: "fails_without" };
  if (!hasTestFiles) return { result: "no_tests" };
  if (verifiers.length === 0) return inconclusive("no verifier runs them");
  if (isFailed) return inconclusive("the final check did not pass");
  if (filesWith(change, "code").length === 0)
    return inconclusive("no code changed, so there is nothing to take away");
  if (!proof || proof.broken) return inconclusive("setup failed on the base");
  if (tests.unloadable.length > 0)
    return inconclusive("on the base they only lack a name that the change adds");
  const red = proof.verifiers.filter(
    (run) => hasTests(run) ? failedIn(run.tests).length > 0 : !run.result.ok
  );
  if (red.some((run) => !hasTests(run)))
    return inconclusive(
      "a verifier that fails on the base's code names no test, and failed or could not run before the change too"
    );
  if (red.length > 0 && tests.unproved.length === 0)
    return inconclusive("no test that fails on the base's code passes on the head's");
  return { result: "passes_either_way" };
}

// src/evidence/judge/unrun.ts
import { extname } from "node:path";
function unrunFileConcerns({ head, verifiers, oldHarness }, addedTestFiles) {
  const known = testFilesOf(outcomesOf(head.verifiers), testsIn(oldHarness ?? head, verifiers));
  const extensions = new Set([...known].map((file) => extname(file)));
  return addedTestFiles.filter((file) => !known.has(file) && extensions.has(extname(file))).map((file) => ({ kind: "lost", message: `The new test file ${file} never runs`, file }));
}
function unrunTestConcerns({ change, head, oldHarness }) {
  if (change.addedTests.length === 0) return [];
  const plain = (name) => name.replace(/[^\p{L}\p{N}]/gu, "");
  const outcomes = outcomesOf([...head.verifiers, ...oldHarness?.verifiers ?? []]);
  const reported = [...outcomes.values()].map((test) => ({ ...test, name: plain(test.name) }));
  const known = testFilesOf(outcomes);
  return change.addedTests.filter(({ name, file, between: [previous, next] }) => {
    const wanted = plain(name);
    const isThis = (test) => test.name.includes(wanted) && (test.file !== file || test.line === void 0 || previous < test.line && test.line < next);
    return known.has(file) && !reported.some(isThis);
  }).map((test) => concernOn("lost", test, "is new, and never runs"));
}
function earlyExitConcerns({ change, head, verifiers }) {
  const tests = [...testsIn(head, verifiers).values()];
  if (tests.length > 0 && !tests.some(({ isProgram }) => isProgram)) return [];
  return change.addedExits.map((place) => ({
    kind: "lost",
    message: "The code now exits with 0 here, and these tests are judged by exit code, so they may not run to their end",
    ...place
  }));
}

// src/evidence/judge/conclude.ts
var maxConcerns = 100;
var lockFile = /(^|\/)([^/]*[.-]lock(\.\w+|b)?|npm-shrinkwrap\.json|go\.sum)$/;
function excusingRun({ verifiers, baseline }) {
  return { ...baseline, verifiers: verifiers.flatMap((it) => it.isOwn && runOf(it, baseline) || []) };
}
function coloursOf(runs) {
  const facts = { baseline: excusingRun(runs), paths: runs.change.files.map(({ path }) => path) };
  return runs.verifiers.flatMap((verifier) => {
    const run = runOf(verifier, runs.head);
    return run ? colourOf(verifier, run, facts) : [];
  });
}
function hasFailed(runs) {
  return runs.head.broken !== null || coloursOf(runs).some((it, at) => it === "red" && !runs.verifiers[at]?.advisory);
}
function conclude(runs, rules) {
  const { head, change } = runs;
  const colours = coloursOf(runs);
  const verifiers = head.verifiers.map(({ result, second }, at) => {
    const { asked_by = [], advisory = false } = runs.verifiers[at] ?? {};
    const shown = second?.result.ok ? second.result : result;
    return { ...shown, asked_by, advisory, ...!shown.ok && colours[at] !== "red" && { excused: true } };
  });
  const isFailed = hasFailed(runs);
  const isCompared = rules.depth === "full" && !isFailed && verifiers.length > 0;
  const classified = isCompared ? classifyTests(testFactsOf(runs)) : { tests: noTests(), concerns: [], failures: [] };
  const failures = failuresIn(runs, colours);
  const flaky = [
    ...new Map(
      [...classified.tests.flaky, ...failures.tests.flaky].map((test) => [keyOf(test), test])
    ).values()
  ];
  const tests = { ...classified.tests, ...failures.tests, flaky };
  const isUnverified = runs.verifiers.length === 0;
  const lacksProof = rules.requireProof && change.codeHunks.length > 0 && tests.proved.length + tests.unloadable.length === 0;
  const concerns = limited([
    ...classified.concerns,
    ...failures.concerns.filter(({ kind }) => !isFailed || kind !== "failing"),
    ...isFailed || failures.tests.failing.length > 0 ? [] : brokenByLaterCuts(runs, colours),
    ...rules.depth === "full" ? changedFileConcerns(runs) : [],
    ...isCompared ? [
      ...unrunFileConcerns(runs, rules.addedTestFiles),
      ...unrunTestConcerns(runs),
      ...unmadeRunConcerns(runs),
      ...earlyExitConcerns(runs)
    ] : [],
    ...tests.proved.length > 0 ? change.addedTestDetections.map(testDetectionConcern) : [],
    ...isCompared && lacksProof ? [noProof] : [],
    ...isUnverified && change.files.length > 0 ? [unverified] : []
  ]);
  const isClean = concerns.length === 0 && verifiers.every(({ ok }) => ok);
  const status = head.broken ? "broken" : isFailed ? "failed" : isUnverified ? "unverified" : isClean ? "passed" : "warned";
  return {
    status,
    broken: head.broken,
    verifiers,
    proof: rules.depth === "full" && !head.broken ? proofOf(runs, { ...classified, concerns, isFailed }) : null,
    verdict: isFailed ? "failed" : concerns.length > 0 ? "review" : "passed",
    tests,
    concerns,
    untested: [],
    hunks_not_tried: 0,
    tests_passed: [...testsIn(head, runs.verifiers).values()].filter(({ status: status2 }) => status2 === "passed").length
  };
}
function brokenByLaterCuts({ verifiers }, colours) {
  return verifiers.filter((verifier, at) => verifier.advisory && colours[at] === "red" && !expectsFailure(verifier)).map(({ run }) => ({
    kind: "failing",
    message: `"${run}" passed for its cut, and fails after later cuts`
  }));
}
function testDetectionConcern(place) {
  const message = "The code now asks here whether it runs under a test, so the tests may prove what never ships";
  return { kind: "harness", message, ...place };
}
var noProof = {
  kind: "no_proof",
  message: "No test fails without the change, and `require_proof` asks for one"
};
var unverified = {
  kind: "unverified",
  message: "Nothing was verified: there is no verifier and no validation command"
};
function failuresIn(runs, colours) {
  const head = testsIn(runs.head, runs.verifiers);
  const baseline = outcomesOf(excusingRun(runs).verifiers);
  const failed = failedIn(head.values());
  const commandsThatAre = (colour) => runs.head.verifiers.filter(({ tests }, at) => colours[at] === colour && failedIn(tests).length === 0).map(({ result }) => ({ name: result.command, status: "failed", isCommand: true }));
  const failsOnBase = (test) => baseline.get(keyOf(test))?.status === "failed";
  const failing = failed.filter((test) => !failsOnBase(test));
  const shared = [...failed.filter(failsOnBase), ...commandsThatAre("already_failing")];
  const flaky = [...[...head.values()].filter(({ isFlaky }) => isFlaky), ...commandsThatAre("flaky")];
  const flakyOnBase = [...baseline].flatMap(
    ([key, test]) => test.isFlaky && !head.get(key)?.isFlaky ? test : []
  );
  const neverGreen = runs.head.verifiers.filter(
    ({ second }, at) => colours[at] === "flaky" && !second?.result.ok
  );
  const isTouched = touchedBy(runs.change.files, head);
  return {
    tests: {
      failing: failing.map(nameOnly),
      already_failing: shared.map(nameOnly),
      flaky: [...flaky, ...flakyOnBase].map(nameOnly)
    },
    concerns: [
      ...failing.map((test) => concernOn("failing", test, "fails, although its verifier's matchers hold")),
      ...shared.map((test) => concernOn("already_failing", test, "fails, as it does on the base")),
      ...flaky.filter(isTouched).map((test) => concernOn("flaky", test, "was changed, and failed in one of two runs")),
      ...neverGreen.map(
        ({ result }) => concernOn("flaky", { name: result.command }, "failed twice, each time in other tests")
      )
    ]
  };
}
function changedFileConcerns(runs) {
  const { change, baseline, head } = runs;
  const changedOnBase = excusingRun(runs).verifiers.flatMap(({ changedFiles }) => changedFiles);
  const touched = new Set(change.files.map(({ path }) => path));
  const concerns = (who, files, onBase = []) => files.filter((file) => touched.has(file) || !onBase.includes(file)).map((file) => ({ kind: "changed_file", message: `${who} changed the tracked file ${file}`, file }));
  return [
    ...concerns(
      "Setup",
      head.changedBySetup.filter((file) => !lockFile.test(file)),
      baseline.changedBySetup
    ),
    ...head.verifiers.flatMap(
      ({ result, changedFiles }) => concerns(`"${result.command}"`, changedFiles, changedOnBase)
    )
  ];
}
function unmadeRunConcerns({ oldTests, oldHarness, baseline }) {
  const obstacleIn = (run) => {
    const slow = run?.verifiers.find(({ result }) => result.matcher_result === "timeout");
    if (run?.broken && !baseline.broken) return `"${run.broken.command}" fails`;
    return slow && `"${slow.result.command}" times out`;
  };
  const [tests, harness] = [obstacleIn(oldTests), obstacleIn(oldHarness)];
  if (harness)
    return [
      { kind: "harness", message: `Under the base's test harness, which the change edits, ${harness}` }
    ];
  return tests ? [{ kind: "loosened", message: `Tests were edited, and with their old versions ${tests}` }] : [];
}
function limited(concerns) {
  const sorted = gravestFirst(concerns);
  const next = sorted[maxConcerns];
  if (!next) return sorted;
  return [
    ...sorted.slice(0, maxConcerns),
    { kind: next.kind, message: `There are ${sorted.length - maxConcerns} more concerns` }
  ];
}

// src/evidence/runs/partial-run.ts
function secondsFor(verifier, head) {
  return 60 + Math.ceil((runOf(verifier, head)?.result.elapsed_ms ?? 0) / 200);
}
async function needsOtherTestFiles({ run, only }, { verifiers, head }, headCheckout) {
  const onHead = testsIn(head, verifiers);
  const hasOwnFailure = ({ tests, result }) => result.matcher_result === "timeout" || failedIn(tests).some((test) => onHead.get(keyOf(test))?.status !== "failed");
  for (const verifier of verifiers) {
    const [whole, part] = [runOf(verifier, head), runOf(verifier, run)];
    if (!whole || !part || !hasOwnFailure(part)) continue;
    const reported = outcomesOf([part]);
    const isPartial = whole.tests.some(
      (it) => it.file && !only.includes(it.file) && !reported.has(keyOf(it))
    );
    if (!isPartial) continue;
    if (hasOwnFailure(await headCheckout.run(verifier, { only, seconds: secondsFor(verifier, head) })))
      return true;
  }
  return false;
}

// src/evidence/runs/run-mixed-tree.ts
async function mixedTreeRunner({ change, verifiers, baseline, head }, place, context) {
  const now = testsIn(head, verifiers);
  const failingOnBoth = new Set(
    failedIn(testsIn(baseline, verifiers).values()).map(keyOf).filter((key) => now.get(key)?.status === "failed")
  );
  const [baseTree, headTree] = await Promise.all([
    change.treeWith({ code: "base", tests: "base", harness: "base" }),
    change.treeWith({ code: "head", tests: "head", harness: "head" })
  ]);
  return async ({ step, tree, commands, only, mayUseBaseline = true }) => {
    if (tree === headTree) return head;
    if (tree === baseTree && mayUseBaseline) return baseline;
    const asTests = new Set(commands.map(identify));
    const counts = (verifier) => asTests.has(identify(verifier)) || [head, baseline].some((each) => runOf(verifier, each)?.tests.length);
    const decides = (run) => hasTests(run) ? failedIn(run.tests).some((test) => !test.isLoadError && !failingOnBoth.has(keyOf(test))) : asTests.has(run.id) && !run.result.ok;
    place.onStep?.(step);
    const job = {
      commit: await place.project.commitTree(tree, [place.base.commit], `Run ${step}`),
      caches: "copy",
      verifiers: upToLast(verifiers, counts),
      limits: (verifier) => ({ only, seconds: secondsFor(verifier, head) }),
      isRepeated: decides
    };
    return runTree(job, { ...place, path: `${place.path}-mixed` }, context);
  };
}

// src/evidence/runs/mixed-runs.ts
async function runMixedTrees(runs, headCheckout, place, context) {
  const { verifiers, baseline, head } = runs;
  const [before, now] = [testsIn(baseline, verifiers), testsIn(head, verifiers)];
  const mixing = {
    ...runs,
    run: await mixedTreeRunner(runs, place, context),
    commands: commandsAsTests(runs),
    before,
    now,
    repaired: failedIn(before.values()).filter((test) => now.get(keyOf(test))?.status !== "failed")
  };
  const { proof, needsAllFiles } = await runProof(mixing, headCheckout);
  return {
    proof,
    ...await runOldTests(mixing, needsAllFiles),
    oldRows: await runOldRows(mixing),
    oldHarness: await runOldHarness(mixing)
  };
}
async function runProof(mixing, headCheckout) {
  const { run, change, baseline, commands, now, repaired } = mixing;
  const paths = filesWith(change, "tests").flatMap(({ kind, path }) => kind === "deleted" ? [] : path);
  const only = testFilesFor([...paths, ...repaired.flatMap(({ file }) => file ?? [])], testFilesOf(now));
  const isRepairedCommand = commands.some((it) => it.isOwn && runOf(it, baseline)?.result.ok === false);
  const job = {
    tree: await change.treeWith({ code: "base", tests: "head", harness: "base" }),
    commands,
    // A kept failure may have been the machine's, so it proves nothing until it has been seen again.
    mayUseBaseline: !baseline.isKept || repaired.length === 0 && !isRepairedCommand
  };
  const proof = await run({ ...job, step: "the proof: the head's tests on the base's code", only });
  const needsAllFiles = await needsOtherTestFiles({ run: proof, only }, mixing, headCheckout);
  if (!needsAllFiles) return { proof, needsAllFiles };
  const step = "the proof again: its tests need the other test files";
  return { proof: await run({ ...job, step, only: [...only, ...testFilesOf(now)] }), needsAllFiles };
}
async function runOldTests({ run, change, commands, before, now, repaired, head }, needsAllFiles) {
  const [oldFiles, newFiles] = [testFilesOf(before), testFilesOf(now)];
  const changed = filesWith(change, "tests").filter((it) => it.kind !== "added" || !newFiles.has(it.path));
  const addsFileWithoutTests = newFiles.size > 0 && changed.some(({ kind }) => kind === "added");
  const mayHideBug = (change.mayPatchCode || addsFileWithoutTests) && before.size > 0 && (filesWith(change, "code").length > 0 || repaired.length > 0);
  if (!mayHideBug && !altersExistingTests(change)) return {};
  const paths = [...changed.map(({ oldPath }) => oldPath), ...mayHideBug || needsAllFiles ? oldFiles : []];
  const job = { commands, only: testFilesFor(paths, oldFiles) };
  const oldTests = await run({
    ...job,
    step: "the old tests: the base's tests on the head's code",
    tree: await change.treeWith({ code: "head", tests: "base", harness: "base" })
  });
  const isAnswered = oldTests.verifiers.every(
    (it) => hasTests(it) ? it.tests.every(hasAnswer) : it.result.ok
  );
  const tree = isAnswered ? void 0 : await change.treeWithRenamedTests();
  if (!tree) return { oldTests };
  const renamedTests = await run({ ...job, step: "the old tests again: with the change's renames", tree });
  return renamedTests === head ? { oldTests } : { oldTests, renamedTests };
}
async function runOldRows({ run, change, before, now }) {
  const only = [...testFilesOf(missingRows(before, now, change))];
  const tree = only.length > 0 && await change.treeWithOldData();
  if (!tree) return void 0;
  return run({ step: "the old rows: the head with the base's data files", tree, commands: [], only });
}
async function runOldHarness(mixing) {
  const { run, change } = mixing;
  if (filesWith(change, "harness").length === 0) return void 0;
  return run({
    step: "the old harness: the head under the base's test settings",
    tree: await change.treeWith({ code: "head", tests: "head", harness: "base" }),
    commands: withoutKnownRunner(mixing)
  });
}

// src/evidence/runs/untested.ts
var installsPackages = /\b(install|ci|sync|download|fetch|restore|venv)\b|^\s*yarn\s*(--\S+\s*)*$/;
async function findUntested(checkout, { change, verifiers, head }, isProved, context) {
  const { pipeline, workspace } = context.config;
  const green = verifiers.filter((verifier) => runOf(verifier, head)?.result.ok);
  const withTests = upToLast(green, (verifier) => Boolean(runOf(verifier, head)?.tests.length));
  const suite = withTests.length > 0 || !isProved ? withTests : green;
  const deadline = Date.now() + pipeline.max_revert_secs * 1e3;
  const suiteMs = suite.reduce((sum, verifier) => sum + (runOf(verifier, head)?.result.elapsed_ms ?? 0), 0);
  async function isNoticed() {
    for (const run of workspace.setup.filter((command) => !installsPackages.test(command)))
      if (!(await runInCheckout(checkout.prepared, { run, expect: {} }, context)).ok) return true;
    for (const verifier of suite) {
      const left = Math.ceil((deadline - Date.now()) / 1e3);
      if (left <= 0) return void 0;
      const { result } = await checkout.run(verifier, {
        seconds: Math.min(left, 10 + Math.ceil(suiteMs / 200))
      });
      if (!result.ok) return result.matcher_result === "timeout" && Date.now() >= deadline ? void 0 : true;
    }
    return false;
  }
  const untested = [];
  let tried = 0;
  for (const hunk of suite.length > 0 ? change.codeHunks : []) {
    if (Date.now() + suiteMs > deadline) break;
    await checkout.tracked.switchTo(await change.treeWithout(hunk));
    const noticed = await isNoticed();
    await checkout.tracked.switchBack();
    if (noticed === void 0) break;
    tried++;
    if (!noticed) untested.push(hunk);
  }
  if (isProved && untested.length === change.codeHunks.length)
    return { untested: [], hunks_not_tried: untested.length };
  return {
    untested: untested.map(({ path, start, count }) => ({
      file: path,
      start: Math.max(start, 1),
      end: Math.max(start + count - 1, start, 1)
    })),
    hunks_not_tried: change.codeHunks.length - tried
  };
}

// src/evidence/compare.ts
var commandNotRunnable = /* @__PURE__ */ new Set([126, 127]);
async function compare(comparison, place, context) {
  const { commit, verifiers, depth } = comparison;
  const { workspace, pipeline } = context.config;
  const commands = [...workspace.setup, ...verifiers.map(describeVerifier)];
  const change = await readChange(place.project, place.base.commit, commit, commands);
  const addedTestFiles = depth === "full" ? await addedTestFilesOf(place.project, commit, change) : [];
  const rules = { depth, requireProof: pipeline.require_proof, addedTestFiles };
  const needsBaseline = depth !== "head" && verifiers.some(({ isOwn }) => isOwn);
  const own = comparison.baseline ?? await (needsBaseline ? ownBaseline : noBaseline)(place, context);
  const concludeOn = (head) => conclude({ change, verifiers, baseline: own, head }, rules);
  if (verifiers.length === 0) return concludeOn(emptyRun);
  async function compareIn(checkout) {
    const first = { change, verifiers, baseline: own, head: await runHead(checkout, comparison) };
    if (depth === "head" || first.head.broken) return concludeOn(first.head);
    const head = await withSecondRun(first, comparison, place, context);
    if (depth !== "full" || change.files.length === 0 || hasFailed({ ...first, head }))
      return concludeOn(head);
    const others = needsOthersOnBase(verifiers, head, change) ? await baselineOf(
      upToLast(verifiers, ({ isOwn }) => !isOwn),
      { ...place, path: `${place.path}-base` },
      context
    ) : emptyRun;
    const known = { change, verifiers, head, baseline: joinBaselines(own, others) };
    const runs = { ...known, ...await runMixedTrees(known, checkout, place, context) };
    const conclusion = conclude(runs, rules);
    if (conclusion.verdict !== "passed" || pipeline.max_revert_secs === 0 || change.codeHunks.length === 0)
      return conclusion;
    place.onStep?.("the tests with each hunk undone");
    return {
      ...conclusion,
      ...await findUntested(checkout, runs, conclusion.tests.proved.length > 0, context)
    };
  }
  place.onStep?.("the final check: the head as it is");
  return TreeCheckout.open({ commit, caches: "copy" }, place, context, compareIn, concludeOn);
}
async function runHead(checkout, { verifiers, onHeadResult }) {
  const head = { broken: null, changedBySetup: checkout.tracked.changedBySetup, verifiers: [] };
  for (const verifier of verifiers) {
    const run = await checkout.run(verifier);
    head.verifiers.push(run);
    onHeadResult(run);
    const { ok, exit_code } = run.result;
    if (!ok && verifier.isOwn && commandNotRunnable.has(exit_code)) return { ...head, broken: run.result };
  }
  return head;
}
async function withSecondRun(runs, { commit, onHeadResult }, place, context) {
  const colours = coloursOf(runs);
  const red = runs.verifiers.filter(
    (verifier, at) => colours[at] === "red" && !verifier.advisory && runOf(verifier, runs.head)?.result.matcher_result !== "timeout"
  );
  if (red.length === 0) return runs.head;
  place.onStep?.("what failed, a second time");
  const job = {
    commit,
    caches: "copy",
    verifiers: upToLast(runs.verifiers, (verifier) => red.includes(verifier))
  };
  const again = await runTree(job, { ...place, path: `${place.path}-again` }, context);
  const seconds = red.flatMap((verifier) => runOf(verifier, again) ?? []);
  for (const second of seconds) if (second.result.ok) onHeadResult(second);
  const verifiers = runs.head.verifiers.map((run) => ({
    ...run,
    second: seconds.find(({ id }) => id === run.id)
  }));
  return { ...runs.head, verifiers };
}
function joinBaselines(own, others) {
  return {
    broken: own.broken ?? others.broken,
    changedBySetup: [...own.changedBySetup, ...others.changedBySetup],
    verifiers: [...own.verifiers, ...others.verifiers],
    isKept: own.isKept || others.isKept
  };
}
var declaresTest = String.raw`(^|[^.[:alnum:]_])(it|test|describe)(\.[a-z]+)?[[:space:]]*\(|^func Test[^(]*\([^)]*\.T\)|def test|#\[test\]`;
async function addedTestFilesOf(project, commit, { files }) {
  const named = files.flatMap(({ kind, path }) => kind === "added" && isNamedAsTest(path) ? path : []);
  if (named.length === 0) return [];
  const found = await project.ask([
    "--literal-pathspecs",
    "grep",
    "-lzE",
    declaresTest,
    commit,
    "--",
    ...named
  ]);
  return fields(found ?? "").map((entry) => entry.slice(commit.length + 1));
}

// src/evidence/final-check.ts
async function verifyCommit(commit, asked, options, context) {
  const { workspace, pipeline } = context.config;
  const { integration = false, baseline } = options;
  const verifiers = distinct([...asked, ...ownVerifiers(pipeline.validation_commands)]);
  const tree = await codeTree(options.project, commit);
  const conditions = [
    workspace.setup,
    verifiers.map((verifier) => [identify(verifier), verifier.advisory]),
    options.base.commit,
    [pipeline.prove, pipeline.require_proof, pipeline.test_reports]
  ];
  const commands = createHash2("sha256").update(JSON.stringify(conditions)).digest("hex");
  const sandbox = await context.launch.isSandboxed?.() ? "on" : "off";
  const reusable = reusableCheck(options, { tree, commands, sandbox });
  if (reusable) return reusable;
  const depth = !pipeline.prove ? "head" : integration ? "baseline" : "full";
  const onHeadResult = ({ result: { command, ok, exit_code } }) => context.emit({ type: "validation_finished", command, integration, passed: ok, exit_code });
  const conclusion = await compare({ commit, verifiers, depth, baseline, onHeadResult }, options, context);
  return { ...conclusion, commit, tree, commands, sandbox, finished_at: (/* @__PURE__ */ new Date()).toISOString() };
}
function reusableCheck({ earlier, justRun }, now) {
  const check = justRun ?? (earlier?.verifiers.every(({ ok }) => ok) ? earlier : void 0);
  if (!check || check.status === "broken") return void 0;
  if (check.sandbox === "off" && now.sandbox === "on") return void 0;
  return check.tree === now.tree && check.commands === now.commands ? check : void 0;
}

export {
  ownVerifiers,
  identify,
  keyOf,
  outcomesOf,
  failedIn,
  isMissingCommand,
  withFailedTests,
  colourOf,
  removeCheckout,
  runTree,
  emptyRun,
  ownBaseline,
  noBaseline,
  withDetectedCommands,
  verifyCommit
};
