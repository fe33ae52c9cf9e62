import { posix } from "node:path";

const runnerConfiguration = [
  /^(?:vitest|jest|playwright|cypress|ava|karma|wdio|web-test-runner|nyc)(?:[.-][\w-]+)*[.-](?:config|conf|workspace|projects|setup|preset)(?:\.[\w-]+)*\.(?:[cm]?[jt]sx?|json)$/,
  /^(?:\.(?:mocharc|taprc|nycrc|c8rc|borp)(?:\..+)?|mocha\.opts|jasmine\.(?:json|m?js)|setupTests\.[jt]sx?)$/,
  /^(?:\.?pytest\.(?:ini|toml)|tox\.toml|noxfile\.py|\.coveragerc|(?:site|user)customize\.py)$/,
  /^(?:\.rspec|\.simplecov|phpunit.*\.xml(?:\.dist)?|phpunit\.dist\.xml|codeception\.yml|nextest\.toml)$/,
  /^(?:.*\.runsettings|xunit\.runner\.json|junit-platform\.properties|testng\.xml|CTest\w+\.cmake(?:\.in)?)$/,
];
/** Each can swap the shell, the runner or its flags. */
const toolConfiguration =
  /(?:^|\/)(?:\.npmrc|\.yarnrc(?:\.yml)?|\.yarn\/(?:releases|plugins)\/.+|\.?pnpmfile\.[cm]?js|bunfig\.toml|turbo\.jsonc?|nx\.json|\.cargo\/config(?:\.toml)?|\.mvn\/(?:maven|jvm)\.config)$|(?:^|\/)node_modules\/\.bin\//;
const taskFile = /^(?:\.?justfile|rakefile|taskfile\.ya?ml|(?:gruntfile|gulpfile)\.[cm]?[jt]s)$/i;

export function isRunnerConfiguration(path: string): boolean {
  const name = posix.basename(path);
  return runnerConfiguration.some((pattern) => pattern.test(name));
}

export function isViteConfiguration(path: string): boolean {
  return /(?:^|\/)vite\.config\.[cm]?[jt]s$/.test(path);
}

export function isMakefile(path: string): boolean {
  return /^(?:(?:GNU)?makefile(?:\.am|\.in)?|.+\.mk)$/i.test(posix.basename(path));
}

export function isTaskFile(path: string): boolean {
  return isMakefile(path) || taskFile.test(posix.basename(path));
}

/** By its name, the whole file is harness. */
export function isHarnessFile(path: string): boolean {
  return isRunnerConfiguration(path) || toolConfiguration.test(path) || taskFile.test(posix.basename(path));
}
