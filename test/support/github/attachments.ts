import { randomUUID } from "node:crypto";
import { nextId } from "./stamps.ts";

export const png = Buffer.from("89504e470d0a1a0a0000000d49484452", "hex");

/**
 * Uploads, as a private repository has them. An upload's address redirects to a signed one. An image's
 * refuses an App's token, and is signed in a text's rendering instead. A file's takes a token.
 */
export function serveAttachments(github) {
  const replies = new Map();
  const images: string[] = [];
  const seen: { path: string; hasToken: boolean }[] = [];
  github.intercept(({ kind, path, query, headers }) => {
    if (kind === "rest" && headers.accept?.includes(".full"))
      return { status: 200, body: { body_html: images.map((url) => `<img src="${url}">`).join("") } };
    if (!/^\/(user-attachments|storage|login)/.test(path)) return undefined;
    seen.push({ path, hasToken: Boolean(headers.authorization) });
    return replies.get(path)?.({ query, headers }) ?? { status: 404 };
  });
  const answer = (path: string, reply) => {
    replies.set(path, reply);
    return github.url + path;
  };
  const store = (id: string, bytes) =>
    `${answer(`/storage/blobs/${id}`, ({ query }) => (query.sig ? { status: 200, body: Buffer.from(bytes) } : undefined))}?at=1&sig=2`;
  const fileAt = (name: string, reply) => answer(`/user-attachments/files/${nextId()}/${name}`, reply);
  return {
    seen,
    /** A file whose address gives whatever `reply` does. */
    fileAt,
    image(bytes = png) {
      const id = randomUUID();
      images.push(store(id, bytes).replace("&", "&amp;"));
      return `${github.url}/user-attachments/assets/${id}`;
    },
    file(name: string, bytes) {
      const location = store(randomUUID(), bytes);
      return fileAt(name, ({ headers }) => ({
        status: 302,
        headers: { location: headers.authorization ? location : "/login?return_to=x" },
      }));
    },
  };
}
