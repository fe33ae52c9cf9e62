import { createReadStream } from "node:fs";
import { heldLfsFiles } from "../git/lfs.ts";
import { fields, GitError, type Repository } from "../git/repository.ts";
import { tokensIn } from "../process/redact.ts";

/** The secrets that some commit in `range` holds anywhere: in a file, a name or a message. */
export async function secretsIn(
  project: Repository,
  range: readonly string[],
  secrets: readonly string[],
  start: string,
): Promise<string[]> {
  if (secrets.length === 0) return [];
  const objects = await project.git(["rev-list", "--objects", "--no-object-names", ...range]);
  const { code, stdout, stderr } = await project.run(["cat-file", "--batch"], { input: objects });
  if (code !== 0) throw new GitError(["cat-file"], stderr);
  const found: string[] = [];
  for (const secret of secrets.filter((spelling) => stdout.includes(spelling))) {
    // What the repository holds already, such as a test database's password, is no secret.
    if ((await filesHolding(project, start, [secret])).length === 0) found.push(secret);
  }
  return found;
}

/** The same for the content of LFS files. `ids` are those of the objects, which their pointers hold. */
export async function secretsInLfs(
  project: Repository,
  range: readonly string[],
  secrets: readonly string[],
  start: string,
): Promise<Record<"secrets" | "ids", string[]>> {
  const found = { secrets: [] as string[], ids: [] as string[] };
  if (secrets.length === 0) return found;
  for (const [id, path] of await heldLfsFiles(project, range)) {
    for (const secret of await secretsInFile(path, secrets)) {
      if ((await filesHolding(project, start, [secret])).length > 0) continue;
      found.secrets.push(secret);
      found.ids.push(id);
    }
  }
  return found;
}

/** In pieces, since the file may not fit in memory. */
async function secretsInFile(path: string, secrets: readonly string[]): Promise<Set<string>> {
  const overlap = Math.max(...secrets.map((secret) => Buffer.byteLength(secret)));
  const found = new Set<string>();
  let piece = Buffer.alloc(0);
  for await (const chunk of createReadStream(path, { highWaterMark: 2 ** 20 })) {
    piece = Buffer.concat([piece.subarray(-overlap), chunk]);
    for (const secret of secrets) if (piece.includes(secret)) found.add(secret);
  }
  return found;
}

export async function filesHolding(
  project: Repository,
  commit: string,
  secrets: readonly string[],
): Promise<string[]> {
  if (secrets.length === 0) return [];
  const search = ["grep", "--files-with-matches", "--fixed-strings", "--text", "-z", "-f", "-", commit];
  const matches = await project.ask(search, { input: secrets.join("\n") });
  return fields(matches ?? "").map((match) => match.slice(commit.length + 1));
}

/**
 * A command is stored as it is run, so it may hold no secret. Text in a token's shape counts as one,
 * except where it calls itself an example, or `commit` holds it already.
 */
export async function secretProblem(
  command: string,
  known: { project: Repository; commit: string; secrets: readonly string[] },
): Promise<string | undefined> {
  const fix = "Take it from a variable in security.pass_env.";
  if (known.secrets.some((secret) => command.includes(secret))) return `holds the value of a secret. ${fix}`;
  for (const token of tokensIn(command).filter((it) => !it.includes("EXAMPLE"))) {
    // The search goes line by line, so it cannot vouch for a private key.
    if (token.includes("\n") || (await filesHolding(known.project, known.commit, [token])).length === 0)
      return `holds what looks like a secret. ${fix} If it is made up, put EXAMPLE in it, or split it with quotes.`;
  }
  return undefined;
}
