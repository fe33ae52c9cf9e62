import { posix } from "node:path";

/** Names that mean a test wherever the file lies. */
const testNames = [
  /[._](?:test|spec|cy|e2e|e2e-spec)(?:-d)?\.[cm]?[jt]sx?$|-(?:test|spec)\.[cm]?[jt]sx?$/,
  /(?:^|\/)tests?\.(?:[cm]?[jt]s|sh)$/,
  /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.py$/,
  /_test\.(?:go|exs|dart)$/,
  /_(?:test|spec)\.rb$/,
  /(?:(?:^|\/)test_[^/]*|[._-](?:unit)?tests?)\.(?:c|cc|cpp|cxx)$/,
  /(?:(?:^|\/)test[_-][^/]*|[._-](?:test|spec))\.(?:ba)?sh$|\.(?:bats|phpt)$/,
  /(?:[A-Za-z\d]Tests?|[a-z\d]IT)\.(?:java|kt|scala|groovy|php|cs|fs|vb|swift|cpp)$/,
];
/** Names that mean a test in a folder of tests. */
const namesInTestFolder = [
  /(?:^|\/)Test[A-Z]\w*\.(?:java|kt|cs)$|(?:Spec|TestCase|Cest)\.(?:java|kt|scala|groovy|php)$/,
  /(?:^|\/)test[^/]*\.(?:py|rb|c|cc|cpp|cxx)$|\.(?:feature|t)$/,
  /(?:^|\/)(?:tests?|__tests__)\/(?:.*\/)?[^/.][^/]*(?<!\.d|\.config)\.[cm]?[jt]sx?$/,
  /(?:^|\/)tests\/(?:[^/]+|[^/]+\/main)\.rs$/,
];
const rustTestName = /(?:^|\/)(?:test_[^/]*|[^/]*_tests?|tests)\.rs$/;

const testFolder =
  /(?:^|\/)(?:[Tt]ests?|__tests?__|e2e|cypress|testsuite|(?:unit|integration|functional|e2e|acceptance)[_-]?[Tt]ests?|(?:android|common|jvm|js)Test|test-d|[^/]+\.(?:Unit|Integration|Functional)?(?:Tests?|Specs))\//;
const specFolder = /(?:^|\/)specs?\//;
const programFile = /\.(?:rb|[cm]?[jt]sx?|coffee|lua|cr|php|py|sh)$/;
const testData =
  /(?:^|\/)(?:test[_-]?data|test[_-]?[Ff]ixtures|__(?:fixtures|mocks|snapshots|image_snapshots|file_snapshots)__|[^/]+-snapshots|proptest-regressions)\/|\.(?:snap|ambr|golden|snapshot)$|\.(?:approved|verified)\.\w+$/;
const fixtureFolder = /(?:^|\/)fixtures\//;
const helperName =
  /(?:^|\/)(?:test[_-]?(?:utils?|helpers?|support)|spec_helper|rails_helper|setup-?tests?)(?:\/|\.[^/]+$)/i;
const supportInTestFolder =
  /(?:^|\/)(?:_?(?:helpers?|utils?|support|common|setup|mocks?|shared)(?:\/|\.[^/]+$)|_[^_/][^/]*$)|[._-](?:helpers?|utils?)\.\w+$/;
/** Maven and Gradle ship all of it, whatever a package is called. */
const mainSourceSet = /(?:^|\/)src\/main\/(?:java|kotlin|scala|groovy|resources)\//;

/** A test runner would collect the file, by its name. No fixture, helper or snapshot is. */
export function isNamedAsTest(path: string): boolean {
  if (isTestData(path) || helperName.test(posix.basename(path)) || isNeverTest(path)) return false;
  if (rustTestName.test(path) || testNames.some((name) => name.test(path))) return true;
  const inside = pathInTestFolder(path);
  if (inside === undefined || supportInTestFolder.test(inside)) return false;
  return namesInTestFolder.some((name) => name.test(path));
}

/** Fixtures and snapshots. Even a manifest or a runner's config is only data there. */
export function isTestData(path: string): boolean {
  return testData.test(path) || fixtureFolder.test(pathInTestFolder(path) ?? "");
}

/** By its path alone, a test or something that only tests use. */
export function looksLikeTest(path: string): boolean {
  if (isNeverTest(path)) return false;
  if (isNamedAsTest(path) || isTestData(path)) return true;
  // Any other Go file is built into a package that code may import.
  if (path.endsWith(".go")) return helperName.test(path) || /^(?:tests?|e2e)\//.test(path);
  if (helperName.test(path) || fixtureFolder.test(path)) return true;
  if (testFolder.test(path)) return !/(?:^|\/)README[^/]*$/i.test(path);
  return specFolder.test(path) && programFile.test(path);
}

/** The `spec/` folder that the file lies in. It may hold tests or documents. */
export function specFolderOf(path: string): string | undefined {
  const match = specFolder.exec(path);
  return match ? path.slice(0, match.index + match[0].length) : undefined;
}

function pathInTestFolder(path: string): string | undefined {
  const match = testFolder.exec(path) ?? specFolder.exec(path);
  return match ? path.slice(match.index + match[0].length) : undefined;
}

function isNeverTest(path: string): boolean {
  if (/^\.(?:vibe|github\/workflows)\//.test(path)) return true;
  const main = mainSourceSet.exec(path);
  return main !== null && !testFolder.test(path.slice(0, main.index + 1));
}
