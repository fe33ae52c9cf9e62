export type Language = "node" | "python" | "rust" | "go" | "cmake" | "java" | "make";

/** Lines of workflow steps, by the tool that they install. */
export type ToolchainSteps = Record<string, string[]>;

/** How one folder is built and tested. Its commands install nothing outside the checkout and its home. */
export interface Stack {
  name: string;
  language: Language;
  /** The file that shows it. */
  manifest: string;
  setup: string[];
  tests: string[];
  /** For what GitHub's Ubuntu runner lacks. */
  steps: ToolchainSteps;
  /** Globs of the JUnit XML that its tests write. */
  reports?: string[];
  /** Its commands also cover the subfolders in this language. */
  coversSubfolders: boolean;
  /** False where `tests` is only the usual command, and no test was seen. */
  hasTests: boolean;
}

export function actionStep(action: string, inputs: Record<string, string>): string[] {
  const plain = (value: string): string => (/^[a-z.][a-z./-]*$/.test(value) ? value : JSON.stringify(value));
  const lines = Object.entries(inputs).map(([name, value]) => `    ${name}: ${plain(value)}`);
  return [`- uses: ${action}`, "  with:", ...lines];
}

export const setupActions = {
  node: "actions/setup-node@v6",
  python: "actions/setup-python@v6",
  go: "actions/setup-go@v6",
  java: "actions/setup-java@v5",
} as const;

/** A step that installs the version which a file names. */
export function versionFileStep(tool: keyof typeof setupActions, file: string | undefined): ToolchainSteps {
  if (!file || file.includes("${{")) return {};
  const inputs = { [`${tool}-version-file`]: file, ...(tool === "go" && { cache: "false" }) };
  return { [tool]: actionStep(setupActions[tool], inputs) };
}

export function shellWord(text: string): string {
  return /^[\w@%+=:,./-]+$/.test(text) ? text : `'${text.replaceAll("'", "'\\''")}'`;
}

export function inFolder(folder: string, command: string): string {
  return folder === "." ? command : `cd ${shellWord(folder.replace(/^-/, "./-"))} && ${command}`;
}
