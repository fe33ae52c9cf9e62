import picomatch from "picomatch";
import { found, Refusal } from "../refusal.ts";
import { paginate } from "./listing.ts";

/**
 * `repo.settings.rulesets` is a list of `{include, rules, bypass?}`: a glob of branches, rules as GitHub spells
 * them, and the logins that may bypass them. `null` is a private repository on the free plan.
 */
function rulesetsOf({ settings: { rulesets = [] } }) {
  if (!rulesets)
    throw new Refusal(403, "Upgrade to GitHub Pro or make this repository public to enable this feature.");
  return rulesets.map((ruleset, index) => ({ ...ruleset, id: index + 1 }));
}

export const ruleRoutes = {
  // The branch need not exist, and a rule is listed also for those who may bypass it.
  "GET /repos/{owner}/{repo}/rules/branches/{branch}": {
    needs: "metadata",
    answer({ repo, params, url }) {
      const source = { ruleset_source_type: "Repository", ruleset_source: repo.shape.full_name };
      const rules = rulesetsOf(repo)
        .filter(({ include }) => picomatch.isMatch(params.branch, include))
        .flatMap(({ id, rules }) => rules.map((rule) => ({ ...rule, ...source, ruleset_id: id })));
      return paginate(rules, url);
    },
  },
  "GET /repos/{owner}/{repo}/rulesets/{ruleset_id}": {
    needs: "metadata",
    answer({ repo, params, grant }) {
      const { id, rules, bypass = [] } = found(rulesetsOf(repo).find(({ id }) => id === params.ruleset_id));
      const current_user_can_bypass = bypass.includes(grant.user.login) ? "always" : "never";
      return { body: { id, name: `Ruleset ${id}`, enforcement: "active", rules, current_user_can_bypass } };
    },
  },
};
