import { stringify } from "smol-toml";

/** A cut whose scripted worker runs `work`, and whose one verifier is `verify`. */
export function cut(id: string, work: string, verify = "true", more = {}) {
  return {
    id,
    workflow: "implement",
    prompt: `@run ${work}`,
    verify: [{ run: verify, expect: { exit_code: 0 } }],
    ...more,
  };
}

export function planText(cuts, policy = {}, more = {}) {
  const concurrency = "concurrency" in policy ? { allow_concurrency: true } : {};
  return stringify({
    schema: "vibecrafted.dispatch.v1",
    meta: { name: "Test plan", repo: "." },
    policy: { ...concurrency, ...policy },
    ...more,
    cuts,
  });
}
