const testNames = [
  /[._-](?:test|spec|cy)(?:-d)?\.[cm]?[jt]sx?$/,
  /(?:^|\/)(?:test_[^/]*|[^/]*_test|tests)\.(?:py|rs)$/,
  /_test\.go$/,
  /(?:(?:^|\/)Test[A-Z]\w*|\wTests?|[a-z\d]IT)\.(?:java|kt)$/,
  /(?:(?:^|\/)test_[^/]*|_(?:test|spec))\.rb$/,
  /(?:(?:^|\/)test[_-][^/]*|[._-](?:test|spec))\.(?:ba)?sh$|\.bats$/,
  /(?:^|\/)tests?\.(?:[cm]?[jt]s|sh)$/,
];
const testFolder = /(?:^|\/)(?:tests?|spec|e2e|__tests__|integrationTest)\//;
const fixture =
  /(?:^|\/)(?:testdata|fixtures|testFixtures|__(?:fixtures|mocks|snapshots)__)\/|(?:^|\/)conftest\.py$|\.snap$/;
const inlineTest = /^\s*(?:#\[(?:cfg\(test\)|(?:\w+::)?test\b)|>>> )|import\.meta\.vitest/;

/** A test runner would pick the file up by its name. */
export function isNamedAsTest(path: string): boolean {
  return testNames.some((name) => name.test(path));
}

/** A test, or something that only tests use. */
export function isTestFile(path: string): boolean {
  if (path.startsWith(".vibe/")) return false;
  return isNamedAsTest(path) || fixture.test(path) || (testFolder.test(path) && !path.endsWith(".md"));
}

export function mayHoldInlineTests(path: string): boolean {
  return /\.(?:rs|py|[cm]?[jt]sx?)$/.test(path);
}

export function opensInlineTest(line: string): boolean {
  return inlineTest.test(line);
}

/** The line of a Rust file at which its test module opens, by convention the last thing in it. */
export function inlineTestsStart(path: string, text: string): number | undefined {
  const index = path.endsWith(".rs") ? text.search(/#\[cfg\(test\)\]\s*mod \w+\s*\{/) : -1;
  return index < 0 ? undefined : text.slice(0, index).split("\n").length;
}
