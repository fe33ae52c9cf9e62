import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/git/origin.ts
import { basename } from "node:path";
function nameInUrl(url) {
  const [, owner, repo] = /^(?:\w+:\/\/[^/]+\/|[^/:]+:)(?:.*\/)?([\w.-]+)\/([\w.-]+?)(?:\.git)?\/?$/.exec(url) ?? [];
  return owner && repo && !/^\.+$/.test(owner) && !/^\.+$/.test(repo) ? { owner, repo } : void 0;
}
function withoutCredentials(url) {
  return url.replace(/^(https?:\/\/)[^/]*@/i, "$1");
}
async function nameOf(project) {
  const url = await project.ask(["config", "--get", "remote.origin.url"]);
  return nameInUrl(url ?? "") ?? { owner: "local", repo: basename(project.root) };
}

export {
  nameInUrl,
  withoutCredentials,
  nameOf
};
