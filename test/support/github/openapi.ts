import { existsSync, readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { Ajv } from "ajv";
import { characters } from "./refusal.ts";

const FILE = fileURLToPath(new URL("../../../.cache/openapi/api.github.com.json", import.meta.url));

export function hasDescription() {
  if (existsSync(FILE)) return true;
  if (process.env.VIBE_TEST_COMPLETE === "1") {
    throw new Error(`${FILE} is missing, and VIBE_TEST_COMPLETE=1 needs it. Run scripts/fetch-openapi.sh.`);
  }
  return false;
}

const options = {
  strict: false,
  logger: false,
  verbose: true,
  validateSchema: false,
  formats: { "date-time": /^\d{4}-\d\d-\d\dT\d\d:\d\d:\d\d(\.\d+)?(Z|[+-]\d\d:\d\d)$/ },
} as const;
const validators = new Map();
let description: Record<string, object> | undefined;

/** Handing ajv all of `components` instead would have it walk megabytes for each operation. */
function inlineReferences(node) {
  if (Array.isArray(node)) return node.map(inlineReferences);
  if (node === null || typeof node !== "object") return node;
  if (node.$ref) {
    const keys = node.$ref.split("/").slice(1);
    return inlineReferences(keys.reduce((parent, key) => parent[key], description));
  }
  return Object.fromEntries(Object.entries(node).map(([key, value]) => [key, inlineReferences(value)]));
}

// GitHub ignores a name that it does not know. From our client that can only be a slip, so it is refused.
function compile(route: string) {
  description ??= JSON.parse(readFileSync(FILE, "utf8"));
  const [method, path] = route.split(" ");
  const operation = description.paths[path]?.[method.toLowerCase()];
  if (!operation) throw new Error(`GitHub has no route ${route}`);

  const parametersIn = (place: string) => {
    const parameters = inlineReferences(operation.parameters ?? []).filter((each) => each.in === place);
    return new Ajv({ ...options, coerceTypes: true }).compile({
      type: "object",
      properties: Object.fromEntries(parameters.map(({ name, schema }) => [name, schema])),
      required: parameters.filter(({ required }) => required).map(({ name }) => name),
      additionalProperties: false,
    });
  };
  const schema = inlineReferences(operation.requestBody?.content["application/json"].schema ?? {});
  const body = new Ajv(options).compile(
    schema.properties ? { additionalProperties: false, ...schema } : schema,
  );
  return { params: parametersIn("path"), query: parametersIn("query"), body };
}

function explain(part: string, { keyword, params, data, instancePath, message }) {
  if (keyword === "maxItems")
    return `No more than ${params.limit} items are allowed; ${data.length} were supplied.`;
  if (keyword === "maxLength") {
    return `Only ${params.limit} characters are allowed; ${characters(data)} were supplied.`;
  }
  if (keyword === "additionalProperties") return `"${params.additionalProperty}" is not a permitted key.`;
  return `${part}${instancePath} ${message}.`;
}

/** How the request departs from GitHub's OpenAPI description, if it does. */
export function findViolation(route: string, { params, query, body }) {
  if (!validators.has(route)) validators.set(route, compile(route));
  // Copies, because coercion writes to what it checks.
  for (const [part, value] of Object.entries({ params: { ...params }, query: { ...query }, body })) {
    const validate = validators.get(route)[part];
    if (!validate(value)) return explain(part, validate.errors[0]);
  }
  return undefined;
}
