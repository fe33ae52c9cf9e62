import { setImmediate as nextTurn } from "node:timers/promises";
import fc from "fast-check";
import { expect, test } from "vitest";
import { Scheduler } from "../../src/scheduler/scheduler.ts";
import { notRun } from "../../src/task/records/verdict.ts";

const sketch = fc.record({
  needs: fc.array(fc.nat(), { maxLength: 3 }),
  integrator: fc.integer({ min: 0, max: 6 }).map((roll) => roll === 0),
  critical: fc.integer({ min: 0, max: 6 }).map((roll) => roll === 0),
  markers: fc.array(fc.constantFrom("[x]", "[x]", "[x]", "[x]", "[!]", "[?]"), {
    minLength: 1,
    maxLength: 3,
  }),
  turns: fc.nat(6),
  recovery: fc.option(fc.record({ goto: fc.nat(), maxLoops: fc.integer({ min: 1, max: 3 }) }), { freq: 2 }),
  place: fc.nat(),
});

/** Edges lead only to lower numbers, so there is no cycle; the file's order is then shuffled. */
const lines = fc.record({
  concurrency: fc.integer({ min: 1, max: 5 }),
  onCriticalFail: fc.constantFrom("break", "continue"),
  cuts: fc.array(sketch, { minLength: 1, maxLength: 16, size: "max" }).map((sketches) =>
    sketches
      .map(({ needs, recovery, ...cut }, index) => ({
        ...cut,
        id: `c${index}`,
        phase: "",
        after: [],
        dependsOn: index === 0 ? [] : [...new Set(needs.map((need) => `c${need % index}`))],
        recovery: recovery
          ? { on: "[!]", goto: [`c${recovery.goto % (index + 1)}`], maxLoops: recovery.maxLoops }
          : undefined,
      }))
      .sort((a, b) => a.place - b.place),
  ),
});

async function simulate({ cuts, ...policy }, throwAt?: number) {
  const active = new Map();
  const latest = new Map();
  const launches: string[] = [];
  const faults: string[] = [];
  const line = new Scheduler(cuts, new Map(), policy, {
    async run(cut, { slot }) {
      const earlier = launches.filter((id) => id === cut.id).length;
      const number = launches.push(cut.id);
      for (const id of cut.dependsOn)
        if (latest.get(id) !== "[x]") faults.push(`${cut.id} began before ${id} settled`);
      if (active.has(slot)) faults.push(`slot ${slot} is taken`);
      active.set(slot, cut);
      if (active.size > policy.concurrency) faults.push("concurrency was exceeded");
      if (active.size > 1 && [...active.values()].some(({ integrator }) => integrator))
        faults.push("an integrator overlapped");
      for (let turn = 0; turn < cut.turns; turn++) await nextTurn();
      active.delete(slot);
      if (number === throwAt) throw new Error("The disk is full");
      return {
        ...notRun(cut),
        state: cut.markers[earlier % cut.markers.length],
        commit: `${cut.id}-${earlier}`,
      };
    },
    async ended(cut, verdict) {
      latest.set(cut.id, verdict.state);
    },
  });
  const outcome = await line.run().catch((error) => ({ error }));
  return { ...outcome, latest, launches, faults, active };
}

const seeded = { seed: 20_261_225, numRuns: 600 };

test("whatever fails, order, concurrency and exclusivity hold, and every cut gets an end", async () => {
  await fc.assert(
    fc.asyncProperty(lines, async (plan) => {
      const { faults, latest, active, error } = await simulate(plan);
      expect({ faults, error }).toEqual({ faults: [] });
      expect(active.size).toBe(0);
      expect(latest.size).toBe(plan.cuts.length);
    }),
    seeded,
  );
});

test("a failure stops its dependants only, unless the policy stops the run", async () => {
  await fc.assert(
    fc.asyncProperty(lines, async (plan) => {
      const cuts = plan.cuts.map((cut) => ({ ...cut, recovery: undefined }));
      const { latest, launches, stoppedByCriticalCut } = await simulate({ ...plan, cuts });
      expect(new Set(launches).size).toBe(launches.length);
      expect(stoppedByCriticalCut).toBe(
        plan.onCriticalFail === "break" &&
          cuts.some(({ id, critical }) => critical && latest.get(id) === "[!]"),
      );
      if (stoppedByCriticalCut) return;
      const runnable = cuts.filter((cut) => cut.dependsOn.every((id) => latest.get(id) === "[x]"));
      expect(launches.toSorted()).toEqual(runnable.map(({ id }) => id).sort());
    }),
    seeded,
  );
});

test("an error goes on only once no cut is running", async () => {
  await fc.assert(
    fc.asyncProperty(lines, fc.integer({ min: 1, max: 5 }), async (plan, throwAt) => {
      const { error, launches, active, latest } = await simulate(plan, throwAt);
      expect(error !== undefined).toBe(launches.length >= throwAt);
      expect([active.size, latest.size]).toEqual([0, plan.cuts.length]);
    }),
    seeded,
  );
});

test("under a pool's rules, what runs, and what before each integrator, does not depend on which cut ends first", async () => {
  const rules = { concurrency: Infinity, onCriticalFail: "continue", integratorsWait: true };
  const stretches = ({ launches }, cuts) => {
    const found = [[]];
    for (const id of launches) {
      if (cuts.find((cut) => cut.id === id).integrator) found.push([id], []);
      else found.at(-1).push(id);
    }
    return found.map((ids) => ids.sort());
  };
  await fc.assert(
    fc.asyncProperty(lines, async ({ cuts }) => {
      const one = await simulate({ ...rules, cuts });
      const other = await simulate({ ...rules, cuts: cuts.map((cut) => ({ ...cut, turns: 6 - cut.turns })) });
      expect([one.faults, other.faults]).toEqual([[], []]);
      expect(stretches(other, cuts)).toEqual(stretches(one, cuts));
      expect(other.latest).toEqual(one.latest);
    }),
    seeded,
  );
});
