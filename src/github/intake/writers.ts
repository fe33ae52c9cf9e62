import { type GitHub, ignoreStatus } from "../api/client.ts";
import { editsOf } from "./edits.ts";

/** A comment or a review, as the API gives it. */
export interface Post {
  node_id: string;
  user: { login: string } | null;
  body?: string;
  created_at?: string;
  updated_at?: string;
}

/** Who may steer. Asked of the API: triage can label, and `author_association` is no permission. */
export class Writers {
  private readonly permissions = new Map<string, Promise<string | undefined>>();

  constructor(
    private readonly github: GitHub,
    private readonly allowedBots: readonly string[],
  ) {}

  async has(login: string): Promise<boolean> {
    const bare = (name: string): string => name.toLowerCase().replace(/\[bot\]$/, "");
    if (login.endsWith("[bot]")) return this.allowedBots.some((bot) => bare(bot) === bare(login));
    const permission = await this.permissionOf(login);
    return permission === "admin" || permission === "write";
  }

  /** True only if GitHub said that this person cannot write. False if the look-up failed. */
  async excludes(login: string): Promise<boolean> {
    return !(await this.has(login)) && (await this.permissionOf(login)) !== undefined;
  }

  /** A post keeps its author's name whoever edits it, and any bot that may comment may edit. */
  async wrote({ node_id, user, created_at, updated_at }: Post): Promise<boolean> {
    if (!(await this.has(user?.login ?? ""))) return false;
    if (created_at && created_at === updated_at) return true;
    for (const { editor } of await editsOf(this.github, node_id)) if (!(await this.has(editor))) return false;
    return true;
  }

  private async permissionOf(username: string): Promise<string | undefined> {
    if (username === "" || username.endsWith("[bot]")) return undefined;
    const { api, at } = this.github;
    const answer =
      this.permissions.get(username) ??
      ignoreStatus([403, 404], api.repos.getCollaboratorPermissionLevel({ ...at, username })).then(
        (found) => found?.data.permission,
      );
    this.permissions.set(username, answer);
    // A failed look-up refuses the request this time, and is not cached.
    answer.catch(() => this.permissions.delete(username));
    return answer;
  }
}
