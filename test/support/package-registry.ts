import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished } from "vitest";
import { scratchDirectory, writeFiles } from "./scratch.ts";

function tarballOf(name: string): Buffer {
  const cwd = scratchDirectory();
  writeFiles(cwd, {
    "package/package.json": JSON.stringify({ name, version: "1.0.0" }),
    "package/index.js": `module.exports = "${name}";\n`,
  });
  return execFileSync("tar", ["-cz", "package"], { cwd });
}

/** An npm registry on loopback that counts downloads. Each package exports its own name. */
export async function startRegistry(names: readonly string[]) {
  const pathOf = (name: string) => `/${name}/-/${name}-1.0.0.tgz`;
  const tarballs = new Map(names.map((name) => [name, tarballOf(name)]));
  let downloads: Record<string, number> = {};
  const server = createServer((request, response) => {
    const name = names.find((candidate) => request.url === pathOf(candidate));
    if (!name) return response.writeHead(404).end();
    downloads[name] = (downloads[name] ?? 0) + 1;
    response.writeHead(200, { "content-type": "application/octet-stream" }).end(tarballs.get(name));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const address = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    /** The files of a project that depends on these packages, and that asks no other host for anything. */
    filesFor(wanted: readonly string[]) {
      const dependencies = Object.fromEntries(wanted.map((name) => [name, "1.0.0"]));
      const locked = wanted.map((name) => {
        const integrity = `sha512-${createHash("sha512").update(tarballs.get(name)).digest("base64")}`;
        return [`node_modules/${name}`, { version: "1.0.0", resolved: address + pathOf(name), integrity }];
      });
      const packages = { "": { dependencies }, ...Object.fromEntries(locked) };
      return {
        ".npmrc": `registry=${address}\naudit=false\nfund=false\nupdate-notifier=false\n`,
        ".gitignore": "node_modules\n",
        "package.json": JSON.stringify({ scripts: { test: "node --test" }, dependencies }),
        "package-lock.json": JSON.stringify({ lockfileVersion: 3, packages }),
      };
    },
    /** By package, since the last call. */
    takeDownloads() {
      const counted = downloads;
      downloads = {};
      return counted;
    },
  };
}
