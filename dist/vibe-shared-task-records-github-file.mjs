import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  ownFile
} from "./vibe-shared-files-files.mjs";
import {
  number,
  string
} from "./vibe-shared-config-phases.mjs";

// src/task/records/github-file.ts
var githubFile = ownFile("github.json", "github", {
  repository: string(),
  issue: number().nullable(),
  requested_by: string().nullable(),
  /** For a plan: shared by the runs of one job, whose pull requests supersede each other. */
  series: string().optional()
});

export {
  githubFile
};
