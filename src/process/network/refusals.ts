import { type Destination, entryFor, localHosts, lowestLocalPort } from "./hosts.ts";

/** A connection that the allowlist did not let out. */
export interface Refusal extends Destination {
  /** The private address that an allowed name led to. */
  address?: string;
}

const maxNamed = 5;

/** The change to the config that allows it. */
export function howToAllow({ host, port }: Destination): string {
  if (!localHosts.includes(host)) return `add "${entryFor({ host, port })}" to security.allow_hosts`;
  return port >= lowestLocalPort
    ? `add ${port} to security.local_ports`
    : `move it to a port from ${lowestLocalPort} up, and add that to security.local_ports`;
}

function describeRefusal({ host, port, address }: Refusal): string {
  const cause = address ? `, which leads to the private address ${address}` : "";
  const fix = howToAllow({ host: address ?? host, port });
  return `The network allowlist refused ${host}:${port}${cause}. To allow it, ${fix}.`;
}

/** A sentence for each of the last few, since a failure most often follows those. */
export function describeRefusals(refusals: readonly Refusal[] = []): string[] {
  const left = refusals.length - maxNamed;
  return [
    ...refusals.slice(-maxNamed).map(describeRefusal),
    ...(left > 0 ? [`It refused at least ${left} more.`] : []),
  ];
}
