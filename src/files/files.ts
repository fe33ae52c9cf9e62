import * as fs from "node:fs";
import { basename, dirname, join } from "node:path";
import * as z from "zod";
// Reached as `z.core.toDotPath`, it would put all of zod's locales into the bundle.
import { toDotPath } from "zod/v4/core";
import { codeOf, diskFull, faultError, fileFaultOf, messageOf, UserError } from "../errors.ts";
import { openObject } from "./open-object.ts";
import { decodeUtf8 } from "./utf8.ts";

const restoreIt = "Correct the file, or restore it from git. Vibe has left it as it is.";

/** Names `path` in a fault of the file system, where Node would name a temporary file or nothing. */
export function explainingFaults<T>(verb: string, path: string, operation: () => T): T {
  try {
    return operation();
  } catch (error) {
    const fault = fileFaultOf(error);
    throw fault ? faultError({ ...fault, verb, path }) : error;
  }
}

/** A unique name beside `path`. Git ignores it, and it is always safe to delete. */
export function temporaryPath(path: string): string {
  return join(dirname(path), `.${basename(path)}.${Math.random().toString(36).slice(2)}.tmp`);
}

/** Whatever happens meanwhile, `path` holds either all of its old text or all of the new. */
export function writeAtomically(path: string, text: string | Uint8Array): void {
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

function readBytes(path: string): Buffer | undefined {
  return explainingFaults("read", path, () => {
    try {
      return fs.readFileSync(path);
    } catch (error) {
      if (codeOf(error) === "ENOENT") return undefined;
      throw error;
    }
  });
}

/** For what an agent or a tool wrote: a bad byte becomes U+FFFD. Undefined if the file is missing. */
export function readText(path: string): string | undefined {
  const bytes = readBytes(path);
  return bytes && new TextDecoder().decode(bytes);
}

/** For what a person writes or edits: anything but UTF-8 is refused. Undefined if the file is missing. */
export function readStrictText(path: string): string | undefined {
  const bytes = readBytes(path);
  return bytes && decodeUtf8(bytes, path);
}

/** Undefined if the file is missing. */
export function readJson<T>(path: string, schema: z.ZodType<T>): T | undefined {
  const text = readStrictText(path);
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

const minFreeBytes = 16 * 2 ** 20;
const minFreeInodes = 100;

/** For after another program has failed, which may have cleaned up a little before it ended. */
export function isDiskFull(folder: string): boolean {
  if (!fs.existsSync(folder)) return false;
  const { bavail, bsize, files, ffree } = fs.statfsSync(folder);
  // A file system that makes inodes as it needs them counts none.
  return bavail * bsize < minFreeBytes || (files > 0 && ffree < minFreeInodes);
}

export function assertFreeSpace(folder: string): void {
  if (isDiskFull(folder)) throw diskFull(folder);
}
