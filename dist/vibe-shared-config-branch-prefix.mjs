import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  string
} from "./vibe-shared-config-phases.mjs";

// src/config/branch-prefix.ts
var defaultBranchPrefix = "vibe/";
var branchPrefix = string().regex(/^\w[\w./-]*$/, 'must hold only letters, digits and . _ - /, and start like a word, as in "bot/"').refine(
  (prefix) => !/\.\.|\/[./]|\.lock\/|^(?:refs|HEAD)\//.test(prefix),
  `must be the start of a branch's name, without "refs/", "..", "//", "/." or ".lock/"`
);

export {
  defaultBranchPrefix,
  branchPrefix
};
