import fc from "fast-check";
import { knownShapes, longestComment, marks, pumped, readers } from "../github/awkward-text.ts";
import type { Row } from "./main.ts";

const piece = (maxLength: number, minLength = 0) =>
  fc.array(fc.constantFrom(...marks), { minLength, maxLength }).map((parts) => parts.join(""));

export async function rows(): Promise<Row[]> {
  const random = fc.sample(fc.tuple(piece(2), piece(3, 1), piece(1), piece(2)), { seed: 1, numRuns: 150 });
  const shapes = [...knownShapes, ...marks.map((mark) => ["", mark, "", ""]), ...random];
  return Object.entries(readers).map(([name, read]) => {
    const times = shapes.map((shape) => {
      const text = pumped(shape, longestComment);
      const start = process.cpuUsage();
      read(text);
      const { user, system } = process.cpuUsage(start);
      return (user + system) / 1000;
    });
    const measure = Math.max(...times);
    const worst = JSON.stringify(shapes[times.indexOf(measure)]).replaceAll("|", "\\|").slice(0, 60);
    return {
      name: `${name}, slowest of ${shapes.length}: ${worst}`,
      unit: "ms",
      measure,
      target: { under: 1000 },
    };
  });
}
