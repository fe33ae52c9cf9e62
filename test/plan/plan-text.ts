export const header = 'schema = "vibecrafted.dispatch.v1"\nmeta.repo = "."\n';

const usual = {
  workflow: '"implement"',
  prompt: '"Do it."',
  verify: '[{ run = "true", expect = { exit_code = 0 } }]',
};

/** A valid cut, with these keys set to these TOML values, or left out where undefined. */
export function cut(id: string, keys: Record<string, string | undefined> = {}) {
  const lines = Object.entries({ id: JSON.stringify(id), ...usual, ...keys })
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => `${key} = ${value}\n`);
  return `[[cuts]]\n${lines.join("")}`;
}
