// Ids start far above issue numbers, so that a client that mixes the two up fails.
let lastId = 1_000_000;

export const nextId = () => ++lastId;

/** For a test that puts back what GitHub once held, under the ids that it had. */
export function setNextId(id: number) {
  lastId = id - 1;
}

export function identity(kind: string) {
  const id = nextId();
  return { id, node_id: `${kind}_${Buffer.from(`${id}`).toString("base64url")}` };
}

let skew = 0;

/** What happens next is stamped later than all that came before. */
export function nextSecond() {
  skew += 1000;
}

/** GitHub's times stop at seconds, so they cannot order what happens in quick succession. */
export const timestamp = (time = Date.now() + skew) => new Date(time).toISOString().replace(/\.\d+Z$/, "Z");
