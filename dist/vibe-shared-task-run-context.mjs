import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  UserError
} from "./vibe-shared-errors.mjs";

// src/task/run-context.ts
var Pause = class extends UserError {
  constructor(state, problem, fix) {
    super(problem, fix);
    this.state = state;
  }
  state;
};

export {
  Pause
};
