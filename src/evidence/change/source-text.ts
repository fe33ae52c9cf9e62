import type { ClassifiedFile } from "./classify.ts";
import { commentsBlanked, syntaxOf } from "./syntax.ts";

/** Both versions of a changed file, without comments. Both are empty if it is in no known language. */
export function sourceOf({ base, head, file }: ClassifiedFile): { before: string; after: string } {
  const syntax = syntaxOf(file.path);
  const bare = (text = ""): string => (syntax ? commentsBlanked(text, syntax) : "");
  return { before: bare(base?.text), after: bare(head?.text) };
}
