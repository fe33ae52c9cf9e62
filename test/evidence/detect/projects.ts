import { stringify } from "yaml";
import { detect } from "../../../src/evidence/detect/detect.ts";
import { Folder } from "../../../src/evidence/detect/folder.ts";

export const detectIn = (files) => detect(new Folder(Object.keys(files).sort(), (name) => files[name] ?? ""));

export const manifest = (more = {}) => JSON.stringify({ scripts: { test: "node --test" }, ...more });
const venv = "python3 -m venv .venv";
const pytest = ".venv/bin/python -m pytest";
const ctest =
  "cmake --build build --parallel 4 && ctest --test-dir build --output-on-failure --no-tests=error";
const cmakeLists = "project(a C)\nenable_testing()";

/** A title, the files, the setup, and the verifiers. */
export const stacks = [
  ["npm", { "package.json": manifest(), "package-lock.json": "", ".nvmrc": "22" }, ["npm ci"], ["npm test"]],
  [
    "pnpm",
    { "package.json": manifest(), "pnpm-lock.yaml": "" },
    ["pnpm install --frozen-lockfile"],
    ["pnpm test"],
  ],
  [
    "Yarn 4",
    { "package.json": manifest({ packageManager: "yarn@4.0.0" }), "yarn.lock": "__metadata:" },
    ["yarn install --immutable"],
    ["yarn test"],
  ],
  [
    "Bun with a script",
    { "package.json": manifest(), "bun.lock": "" },
    ["bun install --frozen-lockfile"],
    ["bun run test"],
  ],
  [
    "Bun's own runner",
    { "package.json": "{}", "bun.lockb": "", "a.test.ts": "" },
    ["bun install --frozen-lockfile"],
    ["bun test"],
  ],
  [
    "a workspace without a script of its own",
    { "package.json": '{"workspaces":["p/*"]}', "p/a/package.json": manifest() },
    ["npm install --no-package-lock"],
    ["npm test --workspaces --if-present"],
  ],
  [
    "uv",
    { "uv.lock": 'name = "pytest"', "pyproject.toml": '[dependency-groups]\ntests = ["pytest"]' },
    ["uv sync --locked --all-extras --group tests"],
    ["uv run python -m pytest"],
  ],
  [
    "extras",
    {
      "pyproject.toml": "[project]\n[project.optional-dependencies]\ndocs = []\ntest = []",
      ".python-version": "3.13",
    },
    [venv, ".venv/bin/pip install -e '.[test]' pytest"],
    [pytest],
  ],
  [
    "dependency groups",
    { "pyproject.toml": '[dependency-groups]\nbase = ["a>=1"]\ntest = [{include-group = "base"}, "pytest"]' },
    [venv, ".venv/bin/pip install 'a>=1' pytest"],
    [pytest],
  ],
  [
    "tox",
    {
      "setup.py": "",
      "tox.ini":
        "[testenv]\ndeps =\n  pytest\n\n  clock>=2 # why\n  py38: old\n  -r{toxinidir}/more.txt\nextras = a, b\n[testenv:docs]\ndeps = sphinx",
    },
    [venv, ".venv/bin/pip install -e '.[a,b]' pytest 'clock>=2' -r more.txt"],
    [pytest],
  ],
  [
    "requirements files",
    { "requirements/tests.txt": "", "requirements/dev.txt": "", "requirements/docs.txt": "" },
    [venv, ".venv/bin/pip install -r requirements/tests.txt pytest"],
    [pytest],
  ],
  [
    "unittest",
    { "pyproject.toml": "", "tests/test_a.py": "TestCase" },
    [venv],
    [".venv/bin/python -m unittest discover -s tests"],
  ],
  [
    "tests that unittest would miss",
    { "pyproject.toml": "", "tests/test_a.py": "TestCase", "tests/unit/test_b.py": "TestCase" },
    [venv, ".venv/bin/pip install pytest"],
    [pytest],
  ],
  [
    "a file named test",
    { "pyproject.toml": "", test: "a script" },
    [venv, ".venv/bin/pip install pytest"],
    [pytest],
  ],
  [
    "Python without tests, beside npm",
    { "package.json": manifest(), "requirements.txt": "" },
    ["npm install --no-package-lock"],
    ["npm test"],
  ],
  ["Cargo", { "Cargo.toml": "", "rust-toolchain.toml": "" }, ["cargo fetch"], ["cargo test"]],
  [
    "a Cargo workspace",
    { "Cargo.toml": "[workspace]", "a/Cargo.toml": "" },
    ["cargo fetch"],
    ["cargo test --workspace"],
  ],
  ["Go before Make", { "go.mod": "", Makefile: "test:" }, ["go mod download"], ["go test ./..."]],
  [
    "Make",
    { "package.json": "{}", Makefile: "check: all" },
    ["npm install --no-package-lock"],
    ["make check"],
  ],
  [
    "CMake before Make",
    {
      "CMakeLists.txt": `${cmakeLists}\noption(A_TESTS "" OFF)\noption(A_NO_TESTS "" OFF)`,
      Makefile: "test:",
    },
    [],
    [`cmake -S . -B build -DA_TESTS=ON && ${ctest}`],
  ],
  [
    "Maven",
    { "pom.xml": "", mvnw: "", "a/pom.xml": "", "a/src/test/A.java": "" },
    [],
    ["./mvnw --batch-mode test"],
  ],
  ["Gradle", { "build.gradle.kts": "", "src/test/A.kt": "" }, [], ["gradle test"]],
  [
    "subfolders",
    {
      "my web/package.json": manifest(),
      "services/api/go.mod": "",
      "services/api/a_test.go": "",
      "examples/a/package.json": manifest(),
      "site/package.json": "{}",
      "broken/package.json": "{",
    },
    ["cd 'my web' && npm install --no-package-lock", "cd services/api && go mod download"],
    ["cd 'my web' && npm test", "cd services/api && go test ./..."],
  ],
] as const;

/** A step is its script, or an object. */
export function workflow(steps, job = {}, top = {}) {
  const written = steps.map((step) => (typeof step === "string" ? { run: step } : step));
  const jobs = { test: { "runs-on": "ubuntu-latest", steps: written, ...job } };
  return { ".github/workflows/ci.yml": stringify({ on: ["pull_request"], jobs, ...top }) };
}

export const expression = (source: string) => `\${{ ${source} }}`;
const scripts = {
  test: "a",
  "test:ci": "b",
  lint: "c",
  build: "d",
  "lint:all": "eslint --fix",
  "test:ship": "npm publish",
};
const npm = { "package.json": manifest({ scripts }), "package-lock.json": "" };
const python = { "pyproject.toml": "[project]", "tests/test_a.py": "" };
const pythonSetup = [venv, ".venv/bin/pip install -e . pytest"];
const active = ". .venv/bin/activate && ";
const matrix = (values) => ({ strategy: { matrix: values } });
const usual = [["npm ci"], ["npm test"]] as const;

export const workflows = [
  [
    "build, lint and tests, in order",
    {
      ...npm,
      ...workflow(["npm install", "npm run build && npm run lint", "npm run test:ci \\\n -- --bail"]),
    },
    ["npm ci"],
    ["npm run build", "npm run lint", "npm run test:ci -- --bail"],
  ],
  [
    "an install's own flags",
    { ...npm, ...workflow(["npm ci --legacy-peer-deps", "npm test"]) },
    ["npm ci --legacy-peer-deps"],
    ["npm test"],
  ],
  [
    "only what is safe outside Actions",
    {
      ...npm,
      ...workflow([
        "sudo apt-get install a",
        "npm i -g b",
        "curl localhost | sh",
        "npm publish",
        "npm run test:ship",
        "npm run lint:all",
        "npm run test:e2e",
        "echo a >> $GITHUB_ENV",
        { run: "npm run lint", "continue-on-error": true },
        "npm run test:ci",
        "npx codecov",
      ]),
    },
    ["npm ci"],
    ["npm run test:ci"],
  ],
  ["lint alone", { ...npm, ...workflow(["npm run lint"]) }, ["npm ci"], ["npm run lint", "npm test"]],
  [
    "plain variables",
    { ...npm, ...workflow([{ run: "npm test", env: { TZ: "a b", KEY: expression("secrets.KEY") } }]) },
    ["npm ci"],
    ["TZ='a b' npm test"],
  ],
  [
    "a matrix's first Linux value",
    {
      ...npm,
      ...workflow(
        [
          { run: "npm run lint", if: "runner.os == 'Windows'" },
          `npm run test:ci -- ${expression("matrix.flag || '--none'")}`,
        ],
        {
          "runs-on": expression("matrix.os"),
          ...matrix({ os: ["macos-14", "ubuntu-24.04"], include: [{ os: "macos-14", flag: "--mac" }] }),
        },
      ),
    },
    ["npm ci"],
    ["npm run test:ci -- --none"],
  ],
  [
    "a matrix that splits the tests",
    {
      ...npm,
      ...workflow([`npm run test:ci -- ${expression("matrix.package")}`], matrix({ package: ["a", "b"] })),
    },
    ...usual,
  ],
  [
    "an unresolved expression",
    { ...npm, ...workflow([`npm run test:ci -- ${expression("github.head_ref")}`]) },
    ...usual,
  ],
  ["tests in a branch", { ...npm, ...workflow(["if a; then npm run test:ci; fi"]) }, ...usual],
  ["tests in a pipe", { ...npm, ...workflow(["npm run test:ci | tee log"]) }, ...usual],
  ["tests as root", { ...npm, ...workflow(["sudo npm run test:ci"]) }, ...usual],
  ["tests outside the checkout", { ...npm, ...workflow(["cd ..\nnpm run test:ci"]) }, ...usual],
  ["a job with a service", { ...npm, ...workflow(["npm run test:ci"], { services: { db: {} } }) }, ...usual],
  [
    "a job for Windows",
    { ...npm, ...workflow(["npm run test:ci"], { "runs-on": "windows-2022" }) },
    ...usual,
  ],
  [
    "a workflow for tags",
    { ...npm, ...workflow(["npm run test:ci"], {}, { on: { push: { tags: ["v*"] } } }) },
    ...usual,
  ],
  ["a workflow that is not YAML", { ...npm, ".github/workflows/ci.yml": "a: [" }, ...usual],
  [
    "the repository's own workflow and action",
    {
      ...npm,
      ...workflow([], { uses: "./.github/workflows/called.yml", with: { name: "test:ci" } }),
      ".github/workflows/called.yml": stringify({
        on: { workflow_call: { inputs: { name: {} } } },
        jobs: {
          a: { steps: [{ uses: "./.github/actions/a" }, { run: `npm run ${expression("inputs.name")}` }] },
        },
      }),
      ".github/actions/a/action.yml": stringify({
        runs: { steps: [{ run: "npm ci --force", shell: "bash" }] },
      }),
    },
    ["npm ci --force"],
    ["npm run test:ci"],
  ],
  [
    "a subfolder, and a stack that CI leaves out",
    {
      "web/package.json": manifest(),
      "go.mod": "",
      "a_test.go": "",
      ...workflow(["npm ci", "npm test -- --ci"], { defaults: { run: { "working-directory": "./web" } } }),
    },
    ["go mod download", "cd web && npm install --no-package-lock"],
    ["cd web && npm test -- --ci", "go test ./..."],
  ],
  [
    "pip, in an environment of its own",
    {
      ...python,
      ...workflow([
        { uses: "actions/setup-python@v2", with: { "python-version": "3.12" } },
        "python -m pip install -r ci.txt",
        "ruff check .",
        "pytest -q",
      ]),
    },
    [venv, `${active}python -m pip install -r ci.txt`],
    [`${active}ruff check .`, `${active}pytest -q`],
  ],
  [
    "half of an install",
    { ...python, ...workflow(["pip install pytest\nif [ -f a ]; then pip install -r a; fi", "make test"]) },
    pythonSetup,
    [pytest],
  ],
  ["tox", { ...python, ...workflow(["pip install tox", "tox -e py"]) }, pythonSetup, [pytest]],
  [
    "Make around Go",
    { "go.mod": "", "a_test.go": "", ...workflow(["make test", "sudo make install"]) },
    ["go mod download"],
    ["make test"],
  ],
  [
    "Cargo",
    {
      "Cargo.toml": "",
      ...workflow([
        { uses: "dtolnay/rust-toolchain@stable" },
        "cargo fmt --check",
        "cargo test --all-features",
      ]),
    },
    ["cargo fetch"],
    ["cargo fmt --check", "cargo test --all-features"],
  ],
  [
    "Maven",
    {
      "pom.xml": "",
      ...workflow([
        { uses: "actions/setup-java@v4", with: { "java-version": 21 } },
        "mvn -B verify",
        "mvn deploy",
      ]),
    },
    [],
    ["mvn -B verify"],
  ],
  [
    "CMake's options",
    {
      "CMakeLists.txt": cmakeLists,
      ...workflow(["mkdir out; cd out\ncmake .. -DUTILS=ON -DVALGRIND=ON\nmake\nmake test"]),
    },
    [],
    [`cmake -S . -B build -DUTILS=ON && ${ctest}`],
  ],
] as const;
