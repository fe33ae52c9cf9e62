/** Why GitHub did not take a push. Only a `passing` fault is worth another try. */
export type PushFailure = "passing" | "token" | "workflows" | "rule";

const workflows = /refusing to allow .* to create or update workflow/i;
/** `[remote rejected]` says nothing by itself: GitHub also reports its own faults that way. */
const rule =
  /\bGH0\d\d\b|protected branch|rule violations|refusing to|hook declined|push declined|deny (updating|deleting)|cannot create|directory file conflict|refname conflict|funny ref|shallow update/i;
const token = /error: 40[34]|repository .*not found|Permission to .* denied|permission denied\)|not granted/i;

export function pushFailureOf(output: string): PushFailure {
  if (workflows.test(output)) return "workflows";
  if (rule.test(output)) return "rule";
  return token.test(output) ? "token" : "passing";
}
