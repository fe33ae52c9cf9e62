import { mkdir } from "node:fs/promises";
import { join } from "node:path";
import type { Listener, ListenOptions, Runner } from "./runner.ts";

const runners: readonly Runner[] = [
  // JavaScript
  // Python
  // Go, Rust and CMake
  // Formats that any runner may write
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
    results: async () => (await Promise.all(listeners.map((listener) => listener.results()))).flat(),
  };
}
