import { BlockList, isIP } from "node:net";

/** `metadata` is where a cloud hands out the machine's credentials, with all that is link-local. */
export type AddressKind = "public" | "private" | "metadata";

const ranges = {
  metadata: [
    ...["169.254.0.0/16", "168.63.129.16/32", "100.100.100.200/32", "192.0.0.0/24"],
    ...["fe80::/10", "fd00:ec2::/32", "fd20:ce::254/128"],
  ],
  private: [
    ...["0.0.0.0/8", "10.0.0.0/8", "100.64.0.0/10", "127.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16"],
    ...["198.18.0.0/15", "224.0.0.0/3", "::/96", "64:ff9b:1::/48", "fc00::/7", "fec0::/10", "ff00::/8"],
  ],
};

function familyOf(address: string): "ipv4" | "ipv6" {
  return isIP(address) === 6 ? "ipv6" : "ipv4";
}

/** An IPv4 range also holds its IPv4-mapped form, and here its NAT64 form too. */
function listOf(subnets: readonly string[]): BlockList {
  const list = new BlockList();
  for (const subnet of subnets) {
    const [address = "", bits] = subnet.split("/");
    list.addSubnet(address, Number(bits), familyOf(address));
    if (familyOf(address) === "ipv4") list.addSubnet(`64:ff9b::${address}`, 96 + Number(bits), "ipv6");
  }
  return list;
}

const lists = { metadata: listOf(ranges.metadata), private: listOf(ranges.private) };

/** `own` are this machine's addresses, which are private whatever their range. */
export function kindOfAddress(address: string, own: readonly string[] = []): AddressKind {
  const family = familyOf(address);
  if (lists.metadata.check(address, family)) return "metadata";
  const machine = listOf(own.map((each) => `${each}/${familyOf(each) === "ipv6" ? 128 : 32}`));
  return lists.private.check(address, family) || machine.check(address, family) ? "private" : "public";
}
