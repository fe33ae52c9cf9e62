import * as z from "zod";

export const maxFindings = 500;

const sourceLineSchema = z.object({
  /** As the tool named it, so it may be relative to a folder of the checkout. */
  file: z.string().optional(),
  line: z.int().optional(),
  /** `file` is known to be the whole path from the checkout's root. */
  from_root: z.boolean().optional(),
});
export type SourceLine = z.infer<typeof sourceLineSchema>;

export const findingSchema = sourceLineSchema.extend({
  /** Where the tool ran, if that is known. The root is ".". */
  folder: z.string().optional(),
  /** The next frames of the stack, innermost first, in case `file` is not in the repository. */
  callers: z.array(sourceLineSchema).optional(),
  level: z.enum(["error", "warning"]),
  message: z.string(),
});
export type Finding = z.infer<typeof findingSchema>;
