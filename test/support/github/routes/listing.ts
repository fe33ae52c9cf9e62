export const updatedSince = (items, { since }) =>
  items.filter((item) => !since || Date.parse(item.updated_at) >= Date.parse(since));

/** The filters and the order that the lists of issues and of pull requests share. */
export function listThreads(threads, { state = "open", sort = "created", direction = "desc", since }) {
  const listed = updatedSince(threads, { since }).filter(
    (thread) => state === "all" || thread.state === state,
  );
  if (sort === "updated") listed.sort((one, other) => one.updated_at.localeCompare(other.updated_at));
  return direction === "desc" ? listed.reverse() : listed;
}

export function paginate(items, url: URL) {
  const size = Math.min(Number(url.searchParams.get("per_page")) || 30, 100);
  const page = Number(url.searchParams.get("page")) || 1;
  const last = Math.ceil(items.length / size);
  const relations = {
    ...(page < last && { next: page + 1, last }),
    ...(page > 1 && { prev: page - 1, first: 1 }),
  };
  const links = Object.entries(relations).map(([relation, number]) => {
    const target = new URL(url);
    target.searchParams.set("page", `${number}`);
    return `<${target}>; rel="${relation}"`;
  });
  return {
    headers: links.length > 0 ? { link: links.join(", ") } : {},
    body: items.slice((page - 1) * size, page * size),
  };
}
