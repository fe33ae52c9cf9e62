import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { allows } from "./accounts.ts";

const headers = { "content-type": "application/vnd.git-lfs+json" };

/** The batch API with basic transfers. Objects lie where git-lfs would keep them in the bare repository. */
export function answerLfs(repo, request, endpoint: string) {
  const fileOf = (oid) => join(repo.bare.directory, "lfs/objects", oid.slice(0, 2), oid.slice(2, 4), oid);
  const name = endpoint.split("/").at(-1);
  const batch = name === "batch" ? JSON.parse(request.bytes.toString()) : undefined;
  const uploads = batch ? batch.operation === "upload" : request.method === "PUT";
  if (uploads && !allows(request.grant.permissions, "contents", "write"))
    return { status: 403, headers, body: { message: "Write access is needed." } };

  if (batch) {
    const objects = batch.objects.map(({ oid, size }) => {
      const href = `${repo.shape.clone_url}/info/lfs/objects/${oid}`;
      if (existsSync(fileOf(oid)) !== uploads) return { oid, size, actions: { [batch.operation]: { href } } };
      return uploads ? { oid, size } : { oid, size, error: { code: 404, message: "Object does not exist" } };
    });
    return { headers, body: { transfer: "basic", objects } };
  }
  if (!uploads) return existsSync(fileOf(name)) ? { body: readFileSync(fileOf(name)) } : { status: 404 };
  if (createHash("sha256").update(request.bytes).digest("hex") !== name) return { status: 422 };
  mkdirSync(dirname(fileOf(name)), { recursive: true });
  writeFileSync(fileOf(name), request.bytes);
  return { status: 200 };
}
