/** What the list is narrowed to. Both are kept in the address. */
export interface ListQuery {
  search: string;
  show: string;
}

/** Where a person was in the list when they left it. */
export interface ListPlace {
  address: string;
  scrollY: number;
  /** The id of the card that they opened. */
  card: string | undefined;
}

/** Encoded, as a part of a path or of a query. */
export function taskInAddress(): string | undefined {
  return /^#\/tasks\/(.+?)\/?$/.exec(location.hash)?.[1]?.replace(/[^\w%.-]/g, encodeURIComponent);
}

export function queryInAddress(): ListQuery {
  const query = new URLSearchParams(/\?(.*)/.exec(location.hash)?.[1]);
  return { search: query.get("search") ?? "", show: query.get("show") ?? "" };
}

export function addressOf(query: ListQuery): string {
  const text = String(new URLSearchParams(Object.entries(query).filter(([, value]) => value)));
  return text ? `#/?${text}` : "#/";
}

export function lastPlace(): ListPlace | undefined {
  return JSON.parse(sessionStorage.getItem("list") ?? "null") ?? undefined;
}

export function keepPlace(place: ListPlace): void {
  sessionStorage.setItem("list", JSON.stringify(place));
}

/** The list as this tab left it. */
export function listAddress(): string {
  return lastPlace()?.address ?? "#/";
}
