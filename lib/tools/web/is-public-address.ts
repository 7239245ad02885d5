import { BlockList, isIP } from "node:net";

function ranges(family: "ipv4" | "ipv6", list: string): BlockList {
  const blocks = new BlockList();
  for (const range of list.split(/\s+/)) {
    const [address = "", bits] = range.split("/");
    blocks.addSubnet(address, Number(bits), family);
  }
  return blocks;
}

/** The special-purpose ranges, multicast, and the one address at which Azure serves its own machines. */
const SPECIAL_V4 = ranges(
  "ipv4",
  `0.0.0.0/8 10.0.0.0/8 100.64.0.0/10 127.0.0.0/8 169.254.0.0/16 172.16.0.0/12 192.0.0.0/24 192.0.2.0/24 192.88.99.0/24
  192.168.0.0/16 198.18.0.0/15 198.51.100.0/24 203.0.113.0/24 224.0.0.0/3 168.63.129.16/32`,
);
/** Mapped and NAT64 addresses lie outside this range, and Teredo and 6to4, which also wrap IPv4, are in the next. */
const GLOBAL_V6 = ranges("ipv6", "2000::/3");
const SPECIAL_V6 = ranges("ipv6", "2001::/23 2001:db8::/32 2002::/16 3fff::/20");

/** Whether an IP address is on the public internet. Anything that is not an address is not. */
export function isPublicAddress(address: string): boolean {
  if (isIP(address) === 4) return !SPECIAL_V4.check(address, "ipv4");
  return isIP(address) === 6 && GLOBAL_V6.check(address, "ipv6") && !SPECIAL_V6.check(address, "ipv6");
}
