import * as z from "zod";
import type { GitHub } from "../api/client.ts";
import { graphql } from "../api/graphql.ts";

export interface TextEdit {
  /** Empty for an account that has been deleted. */
  editor: string;
  at: string;
}

const query = `query ($id: ID!) {
  node(id: $id) {
    ... on Comment {
      lastEditedAt
      editor { __typename login }
      userContentEdits(first: 100) { nodes { editedAt editor { __typename login } } }
    }
  }
}`;

/** GraphQL leaves out the suffix by which REST tells a bot from a person of the same name. */
const editor = z
  .object({ __typename: z.string(), login: z.string() })
  .nullable()
  .transform((actor) => (actor?.__typename === "Bot" ? `${actor.login}[bot]` : (actor?.login ?? "")));

const answerSchema = z.object({
  node: z.object({
    lastEditedAt: z.string().nullable(),
    editor,
    userContentEdits: z.object({ nodes: z.array(z.object({ editedAt: z.string(), editor })) }).nullable(),
  }),
});

/** Who changed the body of an issue, a comment or a review, and when. Deleting a revision leaves both. */
export async function editsOf(github: GitHub, id: string): Promise<TextEdit[]> {
  const { node } = await graphql(github, query, { id }, answerSchema);
  if (!node.lastEditedAt) return [];
  // Newest first, and the last is the text as it was first written.
  const history = node.userContentEdits?.nodes.slice(0, -1) ?? [];
  return [
    { editor: node.editor, at: node.lastEditedAt },
    ...history.map(({ editor, editedAt }) => ({ editor, at: editedAt })),
  ];
}
