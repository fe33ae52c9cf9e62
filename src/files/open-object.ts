import * as z from "zod";

/**
 * An object whose unknown keys survive a rewrite. Its type names only the known keys, so that a
 * misspelt one does not compile. Parsing also puts the keys in the order of `shape`.
 */
export function openObject<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.looseObject(shape) as z.ZodObject<Shape>;
}
