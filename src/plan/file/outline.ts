import * as z from "zod";

/** Undefined when left out. Null when of the wrong type, which the schema has reported already. */
function lenient<Schema extends z.ZodType>(schema: Schema): z.ZodCatch<z.ZodOptional<z.ZodNullable<Schema>>> {
  return schema.nullable().optional().catch(null);
}

const text = lenient(z.string());
const flag = lenient(z.boolean());
const aliases = lenient(z.record(z.string(), text));

const cutOutline = z.object({
  id: text,
  agent: text,
  workflow: text,
  phase: text,
  prompt: text,
  brief: text,
  mode: lenient(z.enum(["write", "read"])),
  mutation: text,
  observational: flag,
  observe: flag,
  integrator: flag,
  base: text,
  depends_on: lenient(z.array(text)),
  verify: lenient(
    z.array(lenient(z.object({ run: text, expect: lenient(z.record(z.string(), z.unknown())) }))),
  ),
  recovery: lenient(z.object({ on: text, goto: text })),
});
export type CutOutline = z.infer<typeof cutOutline>;

/** The readable parts of a plan, however broken, so that a wrong type hides no other error. */
export const outlineSchema = z.object({
  meta: lenient(z.object({ repo: text, reports_dir: text, tracker: text })),
  policy: lenient(
    z.object({
      concurrency: lenient(z.number()),
      on_timeout: text,
      allow_concurrency: flag,
      enable_concurrency: flag,
      parallel_enabled: flag,
    }),
  ),
  workflow_map: aliases,
  workflows: aliases,
  phases: lenient(z.array(lenient(z.object({ title: text })))),
  cuts: z.array(lenient(cutOutline)).catch([]),
});
export type Outline = z.infer<typeof outlineSchema>;
