import type { Invocation } from "../../../verify/hard-stops/arguments.ts";
import { readArguments } from "../../../verify/hard-stops/arguments.ts";
import type { Language } from "../stacks/stack.ts";

/** What a command of a workflow is for. `make` also stands for a script, which may run any language. */
export interface Purpose {
  language: Language;
  role: "install" | "build" | "lint" | "test";
  /** The script of package.json that it runs. */
  script?: string;
  /** The stack's own command does the same, in a way that suits a fresh checkout. */
  isReplaced?: boolean;
}

/** Each matches the program and its arguments. The first match counts, and a command without one is left out. */
const purposes: [RegExp, Language, Purpose["role"]][] = [
  [/^(vitest|jest|mocha|ava|tap|c8|nyc|node .*--test)( |$)/, "node", "test"],
  [/^(eslint|tsc|oxlint|xo|standard|biome (ci|check|lint)|prettier .*(--check|-c))( |$)/, "node", "lint"],
  [/^prisma generate/, "node", "build"],
  [/^(pip3? install|uv sync|uv pip install|(poetry|pdm|pipenv) (install|sync))( |$)/, "python", "install"],
  [/^(pytest|py\.test|unittest|coverage run|python3? \S*manage\.py test)( |$)/, "python", "test"],
  [/^(tox|nox|hatch (run|test))( |$)/, "python", "test"],
  [/^(flake8|mypy|pyright|pylint|ruff check|(ruff format|black|isort) .*--check\S*)( |$)/, "python", "lint"],
  [/^cargo (test|nextest run)( |$)(?!.*--(no-run|target)\b)/, "rust", "test"],
  [/^cargo (clippy|fmt .*--check)( |$)(?!.*--target\b)/, "rust", "lint"],
  [/^go test( |$)(?!.*-(fuzz|bench|c)\b)/, "go", "test"],
  [/^go vet( |$)/, "go", "lint"],
  [/^(cmake|ctest)( |$)/, "cmake", "test"],
  [/^mvnw? (?!.*(skipTests|test\.skip))(.* )?(test|verify|package|install)( |$)/, "java", "test"],
  [/^gradlew? (?!.*-x test)(.* )?(test|check|build)( |$)/, "java", "test"],
  [/^make (install|deps|dependencies|setup|bootstrap|dev|venv)\b/, "make", "install"],
  [/^make (.* )?(tests?|check|(unit[-_]?tests?|tests?[-_](unit|all|race|ci)))( |$)/, "make", "test"],
  [/^make (.* )?(lint|vet|typecheck)( |$)/, "make", "lint"],
  [/^(make( -j ?\d*)?( all| build| generate)?|configure( .*)?|autogen\.sh|autoreconf .*)$/, "make", "build"],
  [/^(run[-_]?)?tests?\.(sh|bash)( |$)/, "make", "test"],
  [/^cp \S*\.env\S* \S+$/, "make", "build"],
];

/** Each matches the name of a script in package.json. */
const scriptRoles: [RegExp, Purpose["role"]][] = [
  [
    /lint|type-?check|check[-:]?types|^(test[-:])?types$|^tsc$|^check$|(format|fmt|prettier)[-:]check|check[-:]format/,
    "lint",
  ],
  [/^(t|tests?|specs?|unit|cover(age)?)$|^tests?[-:_]|[-:_]tests?$/, "test"],
  [/^(build|compile|generate|codegen)$|^build[-:](?!docs|site|storybook)/, "build"],
];

/** Whatever else such a command does, it publishes, rewrites files, waits, or needs more than a checkout. */
export const unwanted =
  /(?<![a-z])(deploy|publish|release:|upload|coveralls|codecov|e2e|playwright|cypress|docker|watch)(?![a-z])|--(fix|write)\b|:fix\b/i;

const managerOptions = "-C -F -w --filter --dir --prefix --cwd --workspace";
const usualInstallFlag = /^--(frozen-lockfile|immutable|no-audit|no-fund|prefer-offline|silent|no-progress)$/;

function packageManagerPurpose({ program, args }: Invocation): Purpose | undefined {
  const { operands } = readArguments(args, managerOptions);
  const [first, second] = operands;
  if (first === undefined ? program === "yarn" : /^(ci|i|install|clean-install)$/.test(first)) {
    const addsPackages =
      operands.length > 1 || args.some((word) => /^(-g|--global|-v|--version)$/.test(word));
    const isReplaced = args.every((word) => word === first || usualInstallFlag.test(word));
    return addsPackages ? undefined : { language: "node", role: "install", isReplaced };
  }
  const runAt = operands.findIndex((word) => word === "run" || word === "run-script");
  const script = runAt >= 0 ? operands[runAt + 1] : first === "turbo" ? second : first;
  const role = scriptRoles.find(([pattern]) => pattern.test(script ?? ""))?.[1];
  if (role) return { language: "node", role, script };
  // These three also run a package's program by its name.
  return program === "npm" || !first
    ? undefined
    : purposeOf({ program: first, args: args.slice(args.indexOf(first) + 1) });
}

export function purposeOf(invocation: Invocation): Purpose | undefined {
  const { program, args } = invocation;
  if (/^(npm|pnpm|yarn|bun)$/.test(program)) return packageManagerPurpose(invocation);
  const words = [program, ...args].join(" ");
  const [, language, role] = purposes.find(([pattern]) => pattern.test(words)) ?? [];
  if (!language || !role) return undefined;
  const isReplaced =
    /^(cmake|ctest|tox|nox|hatch|pdm|pipenv|uv pip|cargo nextest)\b/.test(words) ||
    (language === "make" && role === "install");
  return { language, role, isReplaced };
}
