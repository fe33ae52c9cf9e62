import type { Connection } from "../api/client.ts";

export type Site = Pick<Connection, "serverUrl" | "owner" | "repo">;

const id = String.raw`[\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12}`;
const upload = new RegExp(
  String.raw`^/(?:user-attachments/(?:assets/${id}|files/\d+/[^/]+)|storage/user/\d+/files/${id})$`,
  "i",
);
/** The older form, which follows a repository's name. */
const repositoryUpload = new RegExp(String.raw`^/(?:assets/\d+/${id}|files/\d+/[^/]+)$`, "i");
const mediaUpload = new RegExp(String.raw`^/user/\d+/files/${id}$`, "i");

const imageHosts = [
  "https://user-images.githubusercontent.com/",
  "https://private-user-images.githubusercontent.com/",
];
/** Named in full: anyone can make a bucket whose name only begins like one of these. */
const stores = [
  "https://github-production-user-asset-6210df.s3.amazonaws.com/",
  "https://github-production-repository-file-5c1aeb.s3.amazonaws.com/",
  "https://objects.githubusercontent.com/github-production-repository-file-5c1aeb/",
];

/** An Enterprise Server with subdomain isolation keeps uploads there. */
function mediaOf(server: URL): string {
  return `${server.protocol}//media.${server.host}`;
}

function isPlain({ username, password, pathname }: URL): boolean {
  return !username && !password && !/%2f|%5c/i.test(pathname);
}

/** Whether GitHub writes such an address into a text when someone attaches a file. */
export function isAttachment(url: URL, { serverUrl, owner, repo }: Site): boolean {
  if (!isPlain(url)) return false;
  const server = new URL(serverUrl);
  const { origin, pathname, href } = url;
  if (origin === server.origin) {
    const own = `/${owner}/${repo}`.toLowerCase();
    const isOwn = pathname.toLowerCase().startsWith(own);
    return upload.test(pathname) || (isOwn && repositoryUpload.test(pathname.slice(own.length)));
  }
  if (server.host === "github.com") return imageHosts.some((host) => href.startsWith(host));
  return origin === mediaOf(server) && mediaUpload.test(pathname);
}

/** Whether a download may go there, at first or by a redirect. */
export function isAttachmentStore(url: URL, site: Site): boolean {
  if (isAttachment(url, site)) return true;
  const server = new URL(site.serverUrl);
  const places = server.host === "github.com" ? stores : [`${server.origin}/storage/`, `${mediaOf(server)}/`];
  return isPlain(url) && places.some((place) => url.href.startsWith(place));
}

/** The address with a signature, under which GitHub's own rendering of a text shows this image. */
export function signedAddressIn(html: string, attachment: string, site: Site): URL | undefined {
  const name = new RegExp(id, "i").exec(attachment)?.[0];
  if (!name) return undefined;
  return [...html.matchAll(/\bsrc="([^"]+)"/g)]
    .flatMap(([, text = ""]) => (URL.canParse(text) ? new URL(text.replaceAll("&amp;", "&")) : []))
    .find((url) => url.search !== "" && url.pathname.includes(name) && isAttachmentStore(url, site));
}
