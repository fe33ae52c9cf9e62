import { spawn } from "node:child_process";
import { buffer } from "node:stream/consumers";
import { allows } from "./accounts.ts";
import { GIT_ENV } from "./bare-repository.ts";
import { answerLfs } from "./lfs.ts";
import { noticePush } from "./pushes.ts";

export const GIT_PATH =
  /^\/([^/]+)\/([^/]+?)(?:\.git)?(\/info\/refs|\/git-upload-pack|\/git-receive-pack|\/info\/lfs\/objects\/\w+)$/;

const refuse = (status: number, text: string, headers = {}) => ({
  status,
  headers: { "content-type": "text/plain", ...headers },
  body: `${text}\n`,
});

async function runBackend(repo, request, endpoint: string) {
  const backend = spawn("git", ["http-backend"], {
    stdio: ["pipe", "pipe", "ignore"],
    env: {
      ...GIT_ENV,
      GIT_PROJECT_ROOT: repo.bare.directory,
      GIT_HTTP_EXPORT_ALL: "1",
      GIT_PROTOCOL: request.headers["git-protocol"],
      REMOTE_USER: request.actor,
      REQUEST_METHOD: request.method,
      PATH_INFO: endpoint,
      QUERY_STRING: `${new URLSearchParams(request.query)}`,
      CONTENT_TYPE: request.headers["content-type"],
      HTTP_CONTENT_ENCODING: request.headers["content-encoding"],
      REFUSE_WORKFLOWS: allows(request.grant.permissions, "workflows", "write") ? "0" : "1",
    },
  });
  // The backend may answer without reading all of its input.
  backend.stdin.on("error", () => {}).end(request.bytes);
  const output = await buffer(backend.stdout);
  const split = output.indexOf("\r\n\r\n");
  if (split < 0) throw new Error("git http-backend gave no reply");
  const lines = output.subarray(0, split).toString().split("\r\n");
  const { Status = "200", ...headers } = Object.fromEntries(lines.map((line) => line.split(": ")));
  return { status: Number.parseInt(Status, 10), headers, body: output.subarray(split + 4) };
}

/** GitHub reports its own passing faults as it reports a refusal: `[remote rejected]`, with a reason. */
function rejectPush({ bytes }, reason: string) {
  const packet = (text: string) => (text.length + 4).toString(16).padStart(4, "0") + text;
  const refs = [
    ...bytes
      .toString("latin1")
      .matchAll(/[0-9a-f]{40} [0-9a-f]{40} (refs\/[\w./-]+?)(?=\0|00[0-9a-f]{2}[0-9a-f]{40} |0000PACK)/g),
  ];
  const report = ["unpack ok", ...refs.map(([, ref]) => `ng ${ref} ${reason}`)].map((line) =>
    packet(`${line}\n`),
  );
  return {
    headers: { "content-type": "application/x-git-receive-pack-result" },
    body: `${packet(`\x01${report.join("")}0000`)}0000`,
  };
}

export function answerGit(site, request) {
  const [, owner, name, endpoint] = request.path.match(GIT_PATH);
  const { grant } = request;
  if (!grant || grant.isJwt || !/^basic /i.test(request.headers.authorization)) {
    return refuse(401, "Invalid username or token.", { "www-authenticate": 'Basic realm="GitHub"' });
  }
  const repo = site.findRepository(owner, name);
  if (!repo || !grant.covers(repo)) return refuse(404, "Repository not found.");

  const sendsPack = endpoint === "/git-receive-pack";
  const writes = sendsPack || request.query.service === "git-receive-pack";
  if (!allows(grant.permissions, "contents", writes ? "write" : "read")) {
    return refuse(403, `Permission to ${repo.shape.full_name}.git denied to ${request.actor}.`);
  }
  if (endpoint.startsWith("/info/lfs/")) return answerLfs(repo, request, endpoint);
  if (!sendsPack) return runBackend(repo, request, endpoint);

  const fault = request.bytes.length > 4 && repo.settings.pushFaults.shift();
  if (fault) return rejectPush(request, fault);

  // One push at a time, so that each moved branch is credited to the one who moved it.
  const push = repo.lastPush.then(async () => {
    const reply = await runBackend(repo, request, endpoint);
    noticePush(repo, grant);
    return reply;
  });
  repo.lastPush = push.catch(() => {});
  return push;
}
