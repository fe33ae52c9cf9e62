import { expect, test } from "vitest";
import { checkoutOf } from "../run-in-repository.ts";
import { environmentWith, linesOf, named } from "./native.ts";

const program = (body: string) => `#include <stdio.h>\n#include <stdlib.h>\nint main(void) { ${body}; }\n`;
const project = {
  "CMakeLists.txt":
    "cmake_minimum_required(VERSION 3.19)\nproject(calc C)\nenable_testing()\nadd_subdirectory(tests)\n",
  "tests/CMakeLists.txt": `foreach(name adds wrong crashes)
  add_executable(\${name}_program \${name}.c)
  add_test(NAME \${name} COMMAND \${name}_program)
endforeach()
add_test(NAME "by script" COMMAND sh \${CMAKE_CURRENT_SOURCE_DIR}/check.sh)
add_test(NAME refuses COMMAND false)
add_test(NAME later COMMAND true)
add_test(NAME unbuilt COMMAND no-such-program)
set_tests_properties(refuses PROPERTIES WILL_FAIL TRUE)
set_tests_properties(later PROPERTIES DISABLED TRUE)
`,
  "tests/adds.c": program("return 0"),
  "tests/wrong.c": program('puts("got 2, want 3"); return 1'),
  "tests/crashes.c": program("abort()"),
  "tests/check.sh": "true\n",
  "other/adds.c": "",
};
const all = [
  "tests/CMakeLists.txt:6 refuses: passed",
  "tests/CMakeLists.txt:7 later: skipped",
  "tests/CMakeLists.txt:8 unbuilt: failed",
  "tests/adds.c:3 adds: passed",
  "tests/check.sh:1 by script: passed",
  "tests/crashes.c:3 crashes: failed",
  "tests/wrong.c:3 wrong: failed",
];

test("every test is read, however the command starts ctest", async (context) => {
  const { run } = await checkoutOf(project, {
    env: environmentWith(context, "ctest", "cmake", "make", "cc"),
  });
  expect(await run("cmake -B build && cmake --build build && ctest --test-dir build -N")).toMatchObject({
    result: { ok: true },
    tests: [],
  });
  for (const [command, code] of [
    ["ctest --test-dir build", 8],
    ["cd build && ctest -j2 --output-on-failure --repeat until-pass:2 | tail -1", 0],
    ["cd build && ctest -Q", 8],
    ["cd build && ctest -V -O own.log; test -s own.log", 0],
    ["make -C build test", 2],
  ] as const) {
    const ran = await run(command);
    expect([command, linesOf(ran), ran.result.exit_code]).toEqual([command, all, code]);
    expect(named(ran, "wrong")?.message).toBe("got 2, want 3");
    expect(ran.result.findings).toContainEqual(
      expect.objectContaining({ file: "tests/wrong.c", line: 3, message: "wrong\ngot 2, want 3" }),
    );
    expect(named(ran, "crashes")?.message).toMatch(/aborted/);
    expect(named(ran, "refuses")?.expectsPanic).toBe(true);
    expect(named(ran, "unbuilt")?.isLoadError).toBe(true);
  }
  const cutShort = await run("make -C build test 2>/dev/null | tail -5");
  expect(linesOf(cutShort)).toEqual(all.filter((line) => line.endsWith("failed")));
});
