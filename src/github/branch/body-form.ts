import { filesOfTree, readBlobs } from "../../git/blobs.ts";
import type { Repository } from "../../git/repository.ts";
import type { GitHub } from "../api/client.ts";
import { type BodyForm, formOfBody, formOfTemplate } from "../pages/template.ts";

/** A longer one would leave the evidence no room in the body. */
const maxTemplateBytes = 12_000;
const folders = [".github/", "", "docs/"];

/** The template's path among `paths`. Of a folder of them, only a default one or the only one counts. */
export function templateAmong(paths: readonly string[]): string | undefined {
  const named = (pattern: RegExp): string[] =>
    folders.flatMap((folder) =>
      paths.filter((path) => path.startsWith(folder) && pattern.test(path.slice(folder.length))),
    );
  const choices = named(/^pull_request_template\/[^/]+\.(?:md|txt)$/i);
  return (
    named(/^pull_request_template(?:\.md|\.markdown|\.txt)?$/i)[0] ??
    choices.find((path) => choices.length === 1 || /\/(?:default|pull_request_template)\.\w+$/i.test(path))
  );
}

/** What the body of the branch's pull request is written into. `trunk` has the default branch's files. */
export async function bodyFormOf(
  branch: string,
  { github, project, trunk }: { github: GitHub; project: Repository; trunk: string },
): Promise<BodyForm | undefined> {
  const files = await filesOfTree(project, trunk);
  const file = files.get(templateAmong([...files.keys()]) ?? "");
  if (!file || file.mode === "120000") return undefined;
  const { api, at } = github;
  const [open] = (await api.pulls.list({ ...at, head: `${at.owner}:${branch}`, state: "open" })).data;
  const filled = formOfBody(open?.body ?? "");
  if (filled) return filled;
  const template = (await readBlobs(project, [file.blob])).get(file.blob);
  return template && template.length <= maxTemplateBytes
    ? formOfTemplate(new TextDecoder().decode(template))
    : undefined;
}
