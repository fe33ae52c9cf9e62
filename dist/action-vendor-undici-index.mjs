import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  require_undici
} from "./action-shared-vendor-undici-index.mjs";
import "./action-shared-runtime.mjs";
export default require_undici();
