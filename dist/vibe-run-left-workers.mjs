import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  stopLeftWorkers
} from "./vibe-shared-run-left-workers.mjs";
import "./vibe-shared-process-keeper-files.mjs";
import "./vibe-shared-worker-pricing.mjs";
import "./vibe-shared-process-network-refusals.mjs";
import "./vibe-shared-scheduler-places.mjs";
import "./vibe-shared-files-untrusted-file.mjs";
import "./vibe-shared-process-environment.mjs";
import "./vibe-shared-task-run-context.mjs";
import "./vibe-shared-git-origin.mjs";
import "./vibe-shared-task-events-events.mjs";
import "./vibe-shared-task-documents-schemas.mjs";
import "./vibe-shared-text-markdown.mjs";
import "./vibe-shared-config-network.mjs";
import "./vibe-shared-text-nearest-name.mjs";
import "./vibe-shared-config-branch-prefix.mjs";
import "./vibe-shared-git-repository.mjs";
import "./vibe-shared-process-proxy.mjs";
import "./vibe-shared-files-files.mjs";
import "./vibe-shared-config-phases.mjs";
import "./vibe-shared-text-printable.mjs";
import "./vibe-shared-process-network-hosts.mjs";
import "./vibe-shared-errors.mjs";
import "./vibe-shared-runtime.mjs";
export {
  stopLeftWorkers
};
