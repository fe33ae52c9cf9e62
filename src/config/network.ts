import * as z from "zod";

/** The keys of `[security]` that limit the network. */
export const networkKeys = {
  network: z.enum(["open", "allowlist"]).default("open"),
  allow_hosts: z.array(z.string()).default([]),
  local_ports: z.array(z.int().min(1).max(65_535)).default([]),
};
