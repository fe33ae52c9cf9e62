import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);
import {
  httpStatusOf
} from "./vibe-shared-github-api-client.mjs";
import {
  prettifyError
} from "./vibe-shared-config-phases.mjs";
import {
  UserError,
  messageOf
} from "./vibe-shared-errors.mjs";

// src/github/api/graphql.ts
async function graphql({ api }, query, variables, schema) {
  const unexpected = (detail) => new UserError(`GitHub's GraphQL API gave an unexpected answer: ${detail}`, "Nothing is lost. Try again.");
  const answer = await api.graphql(query, variables).catch((error) => {
    throw httpStatusOf(error) === void 0 ? unexpected(messageOf(error)) : error;
  });
  const parsed = schema.safeParse(answer);
  if (!parsed.success) throw unexpected(prettifyError(parsed.error));
  return parsed.data;
}

export {
  graphql
};
