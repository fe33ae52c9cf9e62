import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import * as z from "zod";
// Reached as `z.core.toDotPath`, it would put all of zod's locales into the bundle.
import { toDotPath } from "zod/v4/core";
import { codeOf, messageOf, UserError } from "../errors.ts";
import { openObject } from "./open-object.ts";

const freeSpace = "Free some space, then try again.";
const checkPermissions = "Check the owner and the permissions of the file and of its folder.";
const moveAside = "Move it aside, then try again.";
const restoreIt = "Correct the file, or restore it from git. Vibe has left it as it is.";
const fileSystemFaults: Record<string, [reason: string, fix: string]> = {
  ENOSPC: ["the disk is full", freeSpace],
  EDQUOT: ["the disk quota is used up", freeSpace],
  EFBIG: ["it would pass the limit on a file's size", "Raise the limit (ulimit -f), then try again."],
  EROFS: ["the file system is read-only", "Work in a copy of the project that can be written to."],
  EACCES: ["permission is denied", checkPermissions],
  EPERM: ["permission is denied", checkPermissions],
  EISDIR: ["it is a folder", moveAside],
  ENOTDIR: ["a file stands where a folder belongs", moveAside],
  EEXIST: ["a file stands where a folder belongs", moveAside],
  ELOOP: ["it is a symbolic link", moveAside],
};

/** Runs `operation`, turning the faults that a user can mend into errors that say how. */
export function explainingFaults<T>(verb: string, path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const fault = fileSystemFaults[codeOf(error) ?? ""];
    throw fault ? new UserError(`Cannot ${verb} ${path}: ${fault[0]}.`, fault[1]) : error;
  }
}

/** A unique name beside `path`. Git ignores it, and it is always safe to delete. */
export function temporaryPath(path: string): string {
  return join(dirname(path), `.${basename(path)}.${Math.random().toString(36).slice(2)}.tmp`);
}

/** Whatever happens meanwhile, `path` holds either all of its old text or all of the new. */
export function writeAtomically(path: string, text: string): void {
  explainingFaults("write", path, () => {
    fs.mkdirSync(dirname(path), { recursive: true });
    const temporary = temporaryPath(path);
    try {
      fs.writeFileSync(temporary, text, { flag: "wx", flush: true });
      fs.renameSync(temporary, path);
    } catch (error) {
      if (fs.existsSync(temporary)) fs.rmSync(temporary);
      throw error;
    }
  });
}

/** Adds all of `text` or, if the disk fills up, none of it. */
export function appendText(path: string, text: string): void {
  const { O_WRONLY, O_APPEND, O_CREAT, O_NOFOLLOW } = fs.constants;
  explainingFaults("write", path, () => {
    // Task directories arrive through git, where a link could point at any file of this host.
    const descriptor = fs.openSync(path, O_WRONLY | O_APPEND | O_CREAT | O_NOFOLLOW);
    const { size } = fs.fstatSync(descriptor);
    try {
      fs.writeFileSync(descriptor, text);
    } catch (error) {
      fs.ftruncateSync(descriptor, size);
      throw error;
    } finally {
      fs.closeSync(descriptor);
    }
  });
}

export function writeJson(path: string, value: unknown): void {
  writeAtomically(path, `${JSON.stringify(value, null, 2)}\n`);
}

const utf8 = { encoding: "utf8" } as const;

/** Undefined if the file is missing. */
export function readText(path: string): string | undefined {
  return explainingFaults("read", path, () => {
    try {
      return fs.readFileSync(path, utf8).replace(/^\uFEFF/, "");
    } catch (error) {
      if (codeOf(error) === "ENOENT") return undefined;
      throw error;
    }
  });
}

/** Undefined if the file is missing. */
export function readJson<T>(path: string, schema: z.ZodType<T>): T | undefined {
  const text = readText(path);
  return text === undefined ? undefined : parseJson(text, schema, path);
}

/** `origin` names the text in errors. */
export function parseJson<T>(text: string, schema: z.ZodType<T>, origin: string, fix = restoreIt): T {
  let json: unknown;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new UserError(`${origin}: not valid JSON: ${messageOf(error)}`, fix);
  }
  const parsed = schema.safeParse(json);
  if (parsed.success) return parsed.data;
  const problems = parsed.error.issues.map(({ path, message }) =>
    [origin, toDotPath(path), message].filter(Boolean).join(": "),
  );
  throw new UserError(problems.join("\n"), fix);
}

/** A JSON file that Vibe Dispatch adds to the format. Its `schema` key says which version it has. */
export interface OwnFile<T> {
  readonly name: string;
  /** The value in the file's text, without `schema`. `origin` names the text in errors. */
  parse(text: string, origin: string): T;
  /** What the file holds for `value`. */
  toJson(value: T): object;
}

export function ownFile<Shape extends z.ZodRawShape>(
  name: string,
  kind: string,
  shape: Shape,
): OwnFile<z.output<z.ZodObject<Shape>>> {
  const prefix = `vibe.${kind}.v`;
  const current = `${prefix}1`;
  const content = openObject(shape);
  return {
    name,
    parse(text, origin) {
      const { schema, ...rest } = parseJson(text, z.looseObject({ schema: z.string() }), origin);
      if (schema === current) return parseJson(JSON.stringify(rest), content, origin);
      if (schema.startsWith(prefix) && Number(schema.slice(prefix.length)) > 1) {
        throw new UserError(
          `${origin} has the schema ${schema}, and this release reads ${current}.`,
          "A newer release wrote it: upgrade Vibe.",
        );
      }
      throw new UserError(`${origin} has the schema ${schema}, not ${current}.`, "Restore it from git.");
    },
    toJson: (value) => ({ schema: current, ...content.parse(value) }),
  };
}
