import { kindOfAddress } from "./addresses.ts";
import {
  type Destination,
  type HostRule,
  hostOfAddress,
  isAddress,
  isListed,
  localHosts,
  withoutBrackets,
} from "./hosts.ts";
import type { Refusal } from "./refusals.ts";

export interface Allowlist {
  rules: readonly HostRule[];
  /** For the trusted base, which may also reach what is not listed. */
  isLearning: boolean;
  ownAddresses: readonly string[];
}

/** No address means that the name does not resolve here. */
export type Admission = { addresses: string[] } | { refusal: Refusal };

export const loopbackAddresses = ["127.0.0.1", "::1"];

/** Decides one connection. A name that is not allowed is not resolved, since the query would carry it out. */
export async function admit(
  target: Destination,
  { rules, isLearning, ownAddresses }: Allowlist,
  resolve: (name: string) => Promise<string[]>,
): Promise<Admission> {
  const { host, port } = target;
  const listed = isListed(target, rules);
  if (localHosts.includes(host)) return listed ? { addresses: loopbackAddresses } : { refusal: target };
  if (!listed && !isLearning) return { refusal: target };
  if (isAddress(host)) {
    const address = withoutBrackets(host);
    // Cloud libraries ask for credentials unbidden, and that must not open the way for a worker.
    return listed || kindOfAddress(address) !== "metadata" ? { addresses: [address] } : { refusal: target };
  }
  const found = await resolve(host);
  const addresses = found.filter(
    (address) =>
      kindOfAddress(address, ownAddresses) === "public" ||
      isListed({ host: hostOfAddress(address), port }, rules),
  );
  const [first] = found;
  return first && addresses.length === 0
    ? { refusal: { ...target, address: hostOfAddress(first) } }
    : { addresses };
}
