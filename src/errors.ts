/** A failure that the user can put right. Hosts print its message, and never a stack trace. */
export class UserError extends Error {
  constructor(problem: string, fix?: string) {
    super(fix ? `${problem}\n${fix}` : problem);
  }
}

/** A file system error with a message for the user. */
class FileError extends UserError {}

export function isFileFault(error: unknown): boolean {
  return error instanceof FileError || fileFaultOf(error) !== undefined;
}

/** Also true of a fault of the file system, wherever it was thrown. `messageOf` gives the fix for both. */
export function isUserError(error: unknown): error is Error {
  return error instanceof UserError || isFileFault(error);
}

export function messageOf(error: unknown): string {
  const fault = fileFaultOf(error);
  if (fault) return faultError(fault).message;
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system error, such as `ENOENT`. */
export function codeOf(error: unknown): string | undefined {
  return error instanceof Error && "code" in error ? String(error.code) : undefined;
}

interface FileFault {
  verb: string;
  /** Node gives none for a read or a write of a file that is already open. */
  path: string | undefined;
  cause: string;
  fix: string;
}

const freeSpace = "Free some space, then try again.";
const checkPermissions = "Check the owner and the permissions of the file and of its folder.";
const moveAside = "Move it aside, then try again.";
const checkDisk = "Check the path and its disk, then try again.";
const raiseOpenFiles = "Raise the limit (ulimit -n), then try again.";
const causesByCode: Record<string, [cause: string, fix: string]> = {
  ENOSPC: ["the disk is full", freeSpace],
  EDQUOT: ["the disk quota is used up", freeSpace],
  EFBIG: ["it would pass the limit on a file's size", "Raise the limit (ulimit -f), then try again."],
  EROFS: [
    "the file system is read-only",
    "Keep the project, VIBECRAFTED_HOME and TMPDIR on a file system that can be written to.",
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
  EIO: ["the disk reported an error", checkDisk],
};

/** Sockets and processes fail with the same codes, so the system call says whether a file is meant. */
const callsByVerb = {
  open: ["open", "chdir"],
  read: ["read", "scandir", "opendir", "stat", "lstat", "fstat", "access", "readlink", "realpath"],
  write: ["write", "fsync", "ftruncate", "close", "rename", "copyfile", "cp", "chmod", "utime"],
  create: ["mkdir", "mkdtemp", "symlink", "link"],
  remove: ["rm", "rmdir", "unlink"],
};

/** Undefined for any other error. */
export function fileFaultOf(error: unknown): FileFault | undefined {
  const code = codeOf(error);
  if (code === undefined) return undefined;
  const { syscall = "", path, dest } = error as { syscall?: string; path?: string; dest?: string };
  if (syscall === "watch" && (code === "ENOSPC" || code === "EMFILE")) {
    const fix = "Close other programs that watch files, or raise the limits under fs.inotify.";
    return { verb: "watch", path, cause: "too many files are being watched", fix };
  }
  const verb = Object.entries(callsByVerb).find(([, calls]) => calls.includes(syscall))?.[0];
  const known = causesByCode[code];
  if (!verb || !(known || path)) return undefined;
  const [cause, fix] = known ?? [`the system answered ${code}`, checkDisk];
  return { verb, path: dest ? `${dest} from ${path}` : path, cause, fix };
}

/** Gives `path` to a fault of the file system that names none. Any other error comes back as it is. */
export function withPath(error: unknown, path: string): unknown {
  const fault = fileFaultOf(error);
  return fault && !fault.path ? faultError({ ...fault, path }) : error;
}

export function faultError({ verb, path = "a file", cause, fix }: FileFault): UserError {
  return new FileError(`Cannot ${verb} ${path}: ${cause}.`, fix);
}

export function diskFull(path: string): UserError {
  return faultError({ verb: "write", path, cause: "the disk is full", fix: freeSpace });
}
