import type { Folder } from "../folder.ts";
import { type Stack, versionFileStep } from "./stack.ts";

export function cargo({ has, text }: Folder): Stack | undefined {
  if (!has("Cargo.toml")) return undefined;
  const isWorkspace = /^\[workspace[\].]/m.test(text("Cargo.toml"));
  const isPinned = ["rust-toolchain.toml", "rust-toolchain"].some(has);
  return {
    name: "Cargo",
    language: "rust",
    manifest: "Cargo.toml",
    setup: ["cargo fetch"],
    tests: [isWorkspace ? "cargo test --workspace" : "cargo test"],
    steps: isPinned ? { rust: ["- run: rustup toolchain install"] } : {},
    coversSubfolders: isWorkspace,
    hasTests: true,
  };
}

export function go(folder: Folder): Stack | undefined {
  if (!folder.has("go.mod")) return undefined;
  return {
    name: "Go",
    language: "go",
    manifest: "go.mod",
    setup: ["go mod download"],
    tests: ["go test ./..."],
    steps: versionFileStep("go", folder.pathOf("go.mod")),
    // `./...` stops at the next go.mod.
    coversSubfolders: false,
    hasTests: folder.paths.some((path) => path.endsWith("_test.go")),
  };
}

/** `options` are `-D` arguments from the project's CI. */
export function cmake({ has, text, paths }: Folder, options: readonly string[]): Stack | undefined {
  if (!has("CMakeLists.txt") || !/\bproject\s*\(/i.test(text("CMakeLists.txt"))) return undefined;
  const lists = paths.filter((path) => /(^|\/)CMakeLists\.txt$/.test(path)).map(text);
  if (!/\b(enable_testing\s*\(|include\s*\(\s*CTest)/i.test(lists.join("\n"))) return undefined;
  const offByDefault = /^\s*option\s*\(\s*(\w+)\s+"[^"]*"\s*(?:OFF\s*)?\)/gim;
  const switches = [...text("CMakeLists.txt").matchAll(offByDefault)]
    .map(([, name = ""]) => name)
    .filter(
      (name) => /(^|_)TEST(S|ING)?$/i.test(name) && !/DISABLE|SKIP|(^|_)NO_|FUZZ|BENCH|CUDA/i.test(name),
    )
    .map((name) => `-D${name}=ON`);
  const build = has("build/") || has("build") ? "cmake-build" : "build";
  // Not in setup: a change that does not configure or compile is red, and is no broken environment.
  const steps = [
    ["cmake -S . -B", build, ...new Set([...options, ...switches])].join(" "),
    `cmake --build ${build} --parallel 4`,
    `ctest --test-dir ${build} --output-on-failure --no-tests=error`,
  ];
  return {
    name: "CMake",
    language: "cmake",
    manifest: "CMakeLists.txt",
    setup: [],
    tests: [steps.join(" && ")],
    steps: {},
    coversSubfolders: true,
    hasTests: true,
  };
}

export function java({ has, paths }: Folder): Stack | undefined {
  const gradleFiles = ["build.gradle.kts", "build.gradle", "settings.gradle.kts", "settings.gradle"];
  const manifest = ["pom.xml", ...gradleFiles].find(has);
  if (!manifest) return undefined;
  const isMaven = manifest === "pom.xml";
  const maven = `${has("mvnw") ? "./mvnw" : "mvn"} --batch-mode test`;
  return {
    name: isMaven ? "Maven" : "Gradle",
    language: "java",
    manifest,
    setup: [],
    tests: [isMaven ? maven : `${has("gradlew") ? "./gradlew" : "gradle"} test`],
    steps: {},
    reports: [isMaven ? "**/target/surefire-reports/TEST-*.xml" : "**/build/test-results/**/TEST-*.xml"],
    coversSubfolders: true,
    hasTests: paths.some((path) => /(^|\/)src\/\w*[tT]est\//.test(path)),
  };
}

export function make({ has, text }: Folder): Stack | undefined {
  const manifest = ["GNUmakefile", "makefile", "Makefile"].find(has);
  const rules = manifest ? text(manifest) : "";
  const target = ["test", "check"].find((name) => new RegExp(`^${name} *:(?!=)`, "m").test(rules));
  if (!manifest || !target) return undefined;
  return {
    name: "Make",
    language: "make",
    manifest,
    setup: [],
    tests: [`make ${target}`],
    steps: {},
    coversSubfolders: true,
    hasTests: true,
  };
}
