import * as z from "zod";
import { messageOf, UserError } from "../../errors.ts";
import type { GitHub } from "./client.ts";
import { httpStatusOf } from "./client.ts";

/** GraphQL reports its errors with status 200, and may leave out any field. */
export async function graphql<T>(
  { api }: GitHub,
  query: string,
  variables: Record<string, string | number | null>,
  schema: z.ZodType<T>,
): Promise<T> {
  const unexpected = (detail: string): UserError =>
    new UserError(`GitHub's GraphQL API gave an unexpected answer: ${detail}`, "Nothing is lost. Try again.");
  const answer = await api.graphql(query, variables).catch((error: unknown) => {
    throw httpStatusOf(error) === undefined ? unexpected(messageOf(error)) : error;
  });
  const parsed = schema.safeParse(answer);
  if (!parsed.success) throw unexpected(z.prettifyError(parsed.error));
  return parsed.data;
}
