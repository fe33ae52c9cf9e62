import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  url
} from "./chunk-HKAKXDMO.mjs";

// src/github/app-url.ts
var tokenRoute = "/v1/token";
var rule = "must be the App's public address, starting with https://";
var appUrlSchema = url({ protocol: /^https?$/, error: rule }).transform((text) => new URL(text)).refine(
  ({ protocol, hostname }) => protocol === "https:" || ["127.0.0.1", "localhost"].includes(hostname),
  rule
).transform(({ origin, pathname }) => `${origin}${pathname}`.replace(/\/+$/, ""));

export {
  tokenRoute,
  appUrlSchema
};
