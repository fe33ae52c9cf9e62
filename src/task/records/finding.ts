import * as z from "zod";

export const maxFindings = 500;

export const findingSchema = z.object({
  /** As the tool named it, so it may be relative to a folder of the checkout. */
  file: z.string().optional(),
  line: z.int().optional(),
  level: z.enum(["error", "warning"]),
  message: z.string(),
});
export type Finding = z.infer<typeof findingSchema>;
