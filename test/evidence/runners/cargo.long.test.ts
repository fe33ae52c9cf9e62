import { expect, type TestContext, test } from "vitest";
import { requireTool } from "../../support/tools.ts";
import { checkoutOf } from "../run-in-repository.ts";
import { environmentWith, linesOf, named } from "./native.ts";

const manifest = (name: string) => `[package]\nname = "${name}"\nversion = "0.1.0"\nedition = "2021"\n`;
const library = `/// \`\`\`
/// assert_eq!(calc::add(1, 1), 2);
/// \`\`\`
/// \`\`\`should_panic
/// panic!();
/// \`\`\`
pub fn add(a: u8, b: u8) -> u8 { a + b }
mod parse;
#[cfg(test)]
mod tests {
    #[test]
    fn add() { println!("noise") }
    #[test]
    #[should_panic]
    fn overflows() { super::add(255, 1); }
    #[test]
    #[ignore = "slow"]
    fn later() {}
}
`;
const workspace = {
  "rust/Cargo.toml": '[workspace]\nmembers = ["calc", "other"]\nresolver = "2"\n',
  "rust/calc/Cargo.toml": manifest("calc"),
  "rust/calc/src/lib.rs": library,
  "rust/calc/src/parse.rs": "#[cfg(test)]\nmod tests {\n    #[test]\n    fn add() {}\n}\n",
  "rust/calc/tests/it.rs": '#[test]\nfn whole() { assert_eq!(calc::add(1, 1), 3, "wrong sum") }\n',
  "rust/other/Cargo.toml": manifest("other"),
  "rust/other/src/lib.rs": "",
  "rust/other/tests/it.rs": "\n#[test]\nfn whole() {}\n",
  Makefile: "test:\n\tcd rust && cargo test --no-fail-fast\n",
};
const all = [
  "rust/calc/src/lib.rs:1 add > example: passed",
  "rust/calc/src/lib.rs:12 tests > add: passed",
  "rust/calc/src/lib.rs:15 tests > overflows: passed",
  "rust/calc/src/lib.rs:18 tests > later: skipped",
  "rust/calc/src/lib.rs:4 add > example 2: passed",
  "rust/calc/src/parse.rs:4 parse > tests > add: passed",
  "rust/calc/tests/it.rs:2 whole: failed",
  "rust/other/tests/it.rs:3 whole: passed",
];

function cargoCheckout(context: TestContext, files: Record<string, string>) {
  return checkoutOf(files, { env: environmentWith(context, "cargo", "make", "cc") });
}

test("every test of a workspace is read, however the command starts cargo", async (context) => {
  const { run } = await cargoCheckout(context, workspace);
  for (const [command, code] of [
    ["make test", 2],
    ["cargo -q test --no-fail-fast --manifest-path rust/Cargo.toml 2>&1 | tail -1", 0],
    [
      "cd rust/calc && cargo t -v --color always --workspace --no-fail-fast -- --nocapture --test-threads 1",
      101,
    ],
    [`cd rust && ${requireTool(context, "cargo", "")} test --no-fail-fast`, 101],
  ] as const) {
    const ran = await run(command);
    expect([command, linesOf(ran), ran.result.exit_code]).toEqual([command, all, code]);
    const failed = ran.tests.find(({ status }) => status === "failed");
    expect(failed?.message).toMatch(
      /^panicked at calc\/tests\/it.rs:2:14:\n.*wrong sum\n +left: 2\n right: 3$/,
    );
    const having = (key) => ran.tests.flatMap((each) => (each[key] ? each.name : [])).sort();
    expect(having("expectsPanic")).toEqual(["add > example 2", "tests > overflows"]);
    expect(having("isDocTest")).toEqual(["add > example", "add > example 2"]);
  }
  expect((await run("cd rust && cargo test")).tests).toHaveLength(5);
  expect(linesOf(await run("cd rust && cargo test", ["rust/other/tests/it.rs"]))).toEqual(all);

  const moved = await run("cd rust && sed -i '1i\\\\' calc/src/lib.rs && cargo test --doc");
  expect(linesOf(moved)).toEqual([
    "rust/calc/src/lib.rs:2 add > example: passed",
    "rust/calc/src/lib.rs:5 add > example 2: passed",
  ]);
});

test("the user's runner, streams and other subcommands are left as they are", async (context) => {
  const { run } = await cargoCheckout(context, {
    "Cargo.toml": manifest("calc"),
    ".cargo/config.toml": '[target."cfg(unix)"]\nrunner = "env THROUGH=runner"\n',
    "src/lib.rs": `#[test]
fn runs() {
    std::env::var("THROUGH").unwrap();
    std::process::Command::new("sleep").arg("600").spawn().unwrap();
}`,
  });
  const ran = await run(
    "cargo test --lib >out 2>err; grep -q 'runs ... ok' out && ! grep Running out && grep Running err",
  );
  expect([linesOf(ran), ran.result.ok]).toEqual([["src/lib.rs:2 runs: passed"], true]);
  expect((await run("cargo test -q --lib")).result.evidence).not.toMatch(/Running|Finished|\.\.\. ok/);
  expect((await run("echo 'bad' >src/lib.rs; cargo build")).tests).toEqual([]);
});

test("a crash or an exit fails the test that was running", async (context) => {
  const source = (end: string) => `#[test]\nfn a() {}\n#[test]\nfn b() { ${end} }\n`;
  const { run } = await cargoCheckout(context, {
    "Cargo.toml": manifest("calc"),
    "src/lib.rs": source("std::process::exit(0)"),
    "tests/aborts.rs": source("std::process::abort()"),
  });
  const ran = await run("RUST_TEST_THREADS=4 cargo test");
  expect(linesOf(ran)).toEqual([
    "src/lib.rs:2 a: passed",
    "src/lib.rs:4 b: failed",
    "tests/aborts.rs:2 a: passed",
    "tests/aborts.rs:4 b: failed",
  ]);
  expect(ran.tests.find(({ file, name }) => file === "tests/aborts.rs" && name === "b")?.message).toContain(
    "SIGABRT",
  );
  const unknown = await run("cargo test --lib -- --test-threads 4");
  expect([unknown.result.ok, named(unknown, "the test program")?.status]).toEqual([true, "failed"]);
});

test("an exit that cuts short another test's line does not blame that test", async (context) => {
  const { run } = await cargoCheckout(context, {
    "Cargo.toml": manifest("calc"),
    "src/lib.rs": `#[test]
fn a() {}
#[test]
fn b() {
    if std::env::var("RUST_TEST_THREADS").unwrap() != "1" {
        use std::io::Write;
        let mut out = std::io::stdout().lock();
        write!(out, "test a ... ").and_then(|_| out.flush()).unwrap();
        std::process::exit(0);
    }
    std::process::exit(0);
}`,
  });
  const ran = await run("RUST_TEST_THREADS=4 cargo test --lib");
  expect(linesOf(ran)).toEqual(["src/lib.rs:2 a: passed", "src/lib.rs:4 b: failed"]);
});

test("a crate that does not compile is a load error in the test file that the compiler names", async (context) => {
  const { run } = await cargoCheckout(context, {
    "Cargo.toml": manifest("calc"),
    "src/lib.rs": "",
    "tests/new.rs": "#[test]\nfn new() { calc::missing() }\n",
  });
  const message = expect.stringContaining("cannot find function `missing`");
  expect((await run("cargo test -q | tail -1")).tests).toEqual([
    { name: "calc", file: "tests/new.rs", status: "failed", isLoadError: true, message },
  ]);
  expect(linesOf(await run("echo bad >src/lib.rs; cargo test"))).toEqual(["-:- calc: failed"]);
});
