import { createHash, timingSafeEqual } from "node:crypto";
import { mkdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { explainingFaults, readText, temporaryPath } from "../files/files.ts";
import { type ApiCall, refusal } from "./request.ts";

const loopbackHost = /^(localhost|(::ffff:)?127(\.\d{1,3}){3}|::1|\[::1\])$/i;
const streamPath = /^\/api\/(tasks\/[^/]+\/)?stream$/;

export function isLoopback(host: string): boolean {
  return loopbackHost.test(host);
}

/** A web page can point its own name at 127.0.0.1, but its requests still carry that name. */
export function assertLocalHost(call: ApiCall): void {
  if (!isLoopback((call.req.header("host") ?? "").replace(/:\d+$/, "")))
    throw refusal(403, "This server answers only to localhost.");
}

export function assertToken(call: ApiCall, token: string): void {
  // A browser's EventSource cannot send headers.
  const inQuery = streamPath.test(call.req.path) ? call.req.query("token") : undefined;
  const given = /^Bearer +(.+)$/i.exec(call.req.header("authorization") ?? "")?.[1] ?? inQuery ?? "";
  const digest = (text: string): Buffer => createHash("sha256").update(text).digest();
  if (timingSafeEqual(digest(given), digest(token))) return;
  call.header("WWW-Authenticate", "Bearer");
  throw refusal(401, "The token is missing or wrong. It is in .vibe/server.token.");
}

/** Returns the function that removes the file. */
export function writeTokenFile(projectRoot: string, token: string): () => void {
  const path = join(projectRoot, ".vibe", "server.token");
  const text = `${token}\n`;
  explainingFaults("write", path, () => {
    mkdirSync(dirname(path), { recursive: true });
    // A new file, because one that is already there would keep its mode, or could be a link.
    const temporary = temporaryPath(path);
    writeFileSync(temporary, text, { mode: 0o600, flag: "wx" });
    renameSync(temporary, path);
  });
  return () => {
    // A later server of this project may have put its own token there.
    if (readText(path) === text) rmSync(path);
  };
}
