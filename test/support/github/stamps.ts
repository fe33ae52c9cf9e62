// Ids start far above issue numbers, so that a client that mixes the two up fails.
let lastId = 1_000_000;

export const nextId = () => ++lastId;

export function identity(kind: string) {
  const id = nextId();
  return { id, node_id: `${kind}_${Buffer.from(`${id}`).toString("base64url")}` };
}

/** GitHub's times stop at seconds, so they cannot order what happens in quick succession. */
export const timestamp = (time = Date.now()) => new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
