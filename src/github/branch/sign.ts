import { UserError } from "../../errors.ts";
import type { Repository } from "../../git/repository.ts";
import { type GitHub, ignoreStatus } from "../api/client.ts";
import type { Remote } from "../api/remote.ts";

export interface Signer {
  github: GitHub;
  project: Repository;
  remote: Remote;
}

/**
 * Has GitHub make each commit from `published` to `head` again, which it signs for an App. The trees
 * go there by git, so modes, links and large files stay exactly as they are.
 */
export async function signCommits(
  head: string,
  published: readonly string[],
  { github, project, remote }: Signer,
): Promise<{ head: string; isSigned: boolean }> {
  const listing = await project.git(["rev-list", "--reverse", "--topo-order", head, "--not", ...published]);
  if (!listing) return { head, isSigned: true };
  const upload = `vibe/signing/${head}`;
  await remote.swap(`refs/${upload}`, undefined, head);
  const signed = new Map<string, string>();
  let isSigned = true;
  try {
    for (const commit of listing.split("\n")) {
      const described = await project.git(["log", "-1", "--format=%T%x00%P%x00%an%x00%ae%x00%B", commit]);
      const [tree = "", parents = "", name, email, text = ""] = described.split("\0");
      // GitHub signs no commit that names its own author.
      const credit = name === project.identity.name ? "" : `\n\nCo-authored-by: ${name} <${email}>`;
      const { data } = await github.api.git.createCommit({
        ...github.at,
        tree,
        message: `${text.trimEnd()}${credit}`,
        parents: parents.split(" ").map((parent) => signed.get(parent) ?? parent),
      });
      if (data.tree.sha !== tree)
        throw new UserError(`GitHub changed the files of ${commit} while signing it.`);
      signed.set(commit, data.sha);
      isSigned &&= data.verification.verified;
    }
  } finally {
    await ignoreStatus([403, 404, 422], github.api.git.deleteRef({ ...github.at, ref: upload }));
  }
  const signedHead = signed.get(head) ?? head;
  await remote.fetch(signedHead);
  return { head: signedHead, isSigned };
}
