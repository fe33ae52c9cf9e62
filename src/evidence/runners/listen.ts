import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import { javascript } from "./javascript/javascript.ts";
import { junit } from "./junit/junit.ts";
import { cargo } from "./native/cargo.ts";
import { ctest } from "./native/ctest.ts";
import { go } from "./native/go.ts";
import { pytest } from "./python/pytest.ts";
import { pythonStartup } from "./python/python.ts";
import { unittest } from "./python/unittest.ts";
import type { Listener, ListenOptions, Runner, TestResult } from "./runner.ts";
import { tap } from "./tap.ts";

const runners: readonly Runner[] = [
  // JavaScript
  javascript,
  // Python
  pythonStartup,
  pytest,
  unittest,
  // Go, Rust and CMake
  go,
  cargo,
  ctest,
  // Formats that any runner may write
  tap,
  junit,
];

/** Listens for every known runner at once, since one command may start several. */
export async function listenToRunners(options: ListenOptions): Promise<Required<Listener>> {
  const listeners: Listener[] = [];
  let { env } = options;
  for (const runner of runners) {
    const scratch = join(options.scratch, runner.name);
    await mkdir(scratch, { recursive: true });
    const listener = await runner.listen({ ...options, scratch, env });
    listeners.push(listener);
    env = { ...env, ...listener.env };
  }
  return {
    env,
    write(text): void {
      for (const listener of listeners) listener.write?.(text);
    },
    async results(): Promise<TestResult[]> {
      let results: TestResult[] = [];
      for (const listener of listeners) results = results.concat(await listener.results(results));
      return results;
    },
  };
}
