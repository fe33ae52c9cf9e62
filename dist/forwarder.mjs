import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/process/network/main.ts
import { spawn } from "node:child_process";
import { once } from "node:events";
import { readdirSync, writeSync } from "node:fs";
import { connect, createServer } from "node:net";
import { constants } from "node:os";

// src/errors.ts
var UserError = class extends Error {
  constructor(problem, fix) {
    super(fix ? `${problem}
${fix}` : problem);
  }
};
var FileError = class extends UserError {
};
function messageOf(error) {
  const fault = fileFaultOf(error);
  if (fault) return faultError(fault).message;
  return error instanceof Error ? error.message : String(error);
}
function codeOf(error) {
  return error instanceof Error && "code" in error ? String(error.code) : void 0;
}
var freeSpace = "Free some space, then try again.";
var checkPermissions = "Check the owner and the permissions of the file and of its folder.";
var moveAside = "Move it aside, then try again.";
var checkDisk = "Check the path and its disk, then try again.";
var raiseOpenFiles = "Raise the limit (ulimit -n), then try again.";
var causesByCode = {
  ENOSPC: ["the disk is full", freeSpace],
  EDQUOT: ["the disk quota is used up", freeSpace],
  EFBIG: ["it would pass the limit on a file's size", "Raise the limit (ulimit -f), then try again."],
  EROFS: [
    "the file system is read-only",
    "Keep the project, VIBECRAFTED_HOME and TMPDIR on a file system that can be written to."
  ],
  EACCES: ["permission is denied", checkPermissions],
  EPERM: ["permission is denied", checkPermissions],
  EISDIR: ["it is a folder", moveAside],
  ENOTDIR: ["there is a file where a folder should be", moveAside],
  EEXIST: ["there is a file where a folder should be", moveAside],
  ELOOP: ["it is a symbolic link", moveAside],
  ENOENT: ["it or its folder does not exist", "Correct the path or create the folder, then try again."],
  ENAMETOOLONG: ["the path is too long", "Use a shorter name, or a folder nearer the root."],
  EMFILE: ["too many files are open", raiseOpenFiles],
  ENFILE: ["too many files are open", raiseOpenFiles],
  EIO: ["the disk reported an error", checkDisk]
};
var callsByVerb = {
  open: ["open", "chdir"],
  read: ["read", "scandir", "opendir", "stat", "lstat", "fstat", "access", "readlink", "realpath"],
  write: ["write", "fsync", "ftruncate", "close", "rename", "copyfile", "cp", "chmod", "utime"],
  create: ["mkdir", "mkdtemp", "symlink", "link"],
  remove: ["rm", "rmdir", "unlink"]
};
function fileFaultOf(error) {
  const code = codeOf(error);
  if (code === void 0) return void 0;
  const { syscall = "", path, dest } = error;
  if (syscall === "watch" && (code === "ENOSPC" || code === "EMFILE")) {
    const fix2 = "Close other programs that watch files, or raise the limits under fs.inotify.";
    return { verb: "watch", path, cause: "too many files are being watched", fix: fix2 };
  }
  const verb = Object.entries(callsByVerb).find(([, calls]) => calls.includes(syscall))?.[0];
  const known = causesByCode[code];
  if (!verb || !(known || path)) return void 0;
  const [cause, fix] = known ?? [`the system answered ${code}`, checkDisk];
  return { verb, path: dest ? `${dest} from ${path}` : path, cause, fix };
}
function faultError({ verb, path = "a file", cause, fix }) {
  return new FileError(`Cannot ${verb} ${path}: ${cause}.`, fix);
}

// src/process/network/join-sockets.ts
function joinSockets(one, other) {
  for (const [from, to] of [
    [one, other],
    [other, one]
  ]) {
    from.on("error", () => to.destroy());
    from.on("close", () => from.readableEnded || to.destroy());
    from.pipe(to);
  }
}

// src/process/network/main.ts
var [folder = "", program = "", ...args] = process.argv.slice(2);
async function forward(port, host) {
  const server = createServer(
    { allowHalfOpen: true, noDelay: true },
    (client) => joinSockets(client, connect({ path: `${folder}/${port}`, allowHalfOpen: true }))
  );
  await once(server.listen(Number(port), host), "listening");
  server.on("error", () => {
  });
}
process.title = "vibe-forwarder";
for (const signal of ["SIGTERM", "SIGINT", "SIGHUP"]) process.on(signal, () => {
});
await Promise.all(
  readdirSync(folder).flatMap((port) => [
    forward(port, "127.0.0.1").catch(
      (error) => writeSync(2, `Vibe cannot forward port ${port} into the sandbox: ${messageOf(error)}
`)
    ),
    // Not every machine has IPv6.
    forward(port, "::1").catch(() => {
    })
  ])
);
spawn(program, args, { stdio: "inherit" }).on(
  "exit",
  (code, signal) => process.exit(code ?? 128 + (signal ? constants.signals[signal] : 0))
);
