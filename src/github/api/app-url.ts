import * as z from "zod";

export const tokenRoute = "/v1/token";

const rule = "must be the App's public address, starting with https://";

/** The App's address. It is the audience of a job's OIDC token, so both ends must spell it alike. */
export const appUrlSchema = z
  .url({ protocol: /^https?$/, error: rule })
  .transform((text) => new URL(text))
  // Tokens cross this connection.
  .refine(
    ({ protocol, hostname }) => protocol === "https:" || ["127.0.0.1", "localhost"].includes(hostname),
    rule,
  )
  .transform(({ origin, pathname }) => `${origin}${pathname}`.replace(/\/+$/, ""));
