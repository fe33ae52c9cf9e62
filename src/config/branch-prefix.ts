import * as z from "zod";

export const defaultBranchPrefix = "vibe/";

/** Stricter than git, since a branch's name also goes into addresses, shell commands and workflows. */
export const branchPrefix = z
  .string()
  .regex(/^\w[\w./-]*$/, 'must hold only letters, digits and . _ - /, and start like a word, as in "bot/"')
  .refine(
    (prefix) => !/\.\.|\/[./]|\.lock\/|^(?:refs|HEAD)\//.test(prefix),
    'must be the start of a branch\'s name, without "refs/", "..", "//", "/." or ".lock/"',
  );
