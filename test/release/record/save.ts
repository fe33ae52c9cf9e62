import { inject } from "vitest";
import { stringify } from "yaml";
import { writeFiles } from "../../support/scratch.ts";
import { fixturesFolder } from "../support/fixtures.ts";

export function saveFixture(name: string, data: object) {
  const text = stringify(data, { lineWidth: 0, aliasDuplicateObjects: false });
  writeFiles(fixturesFolder, { [`${inject("release")}/${name}.yaml`]: text });
}
