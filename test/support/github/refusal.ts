/** An error reply of GitHub's. */
export class Refusal extends Error {
  status: number;
  body: object;

  constructor(status: number, message: string, errors?: object[]) {
    super(message);
    this.status = status;
    this.body = { message, errors, documentation_url: "https://docs.github.com/rest", status: `${status}` };
  }
}

export const forbidden = () => new Refusal(403, "Resource not accessible by integration");

export const invalidRequest = (reason: string) => new Refusal(422, `Invalid request.\n\n${reason}`);

export const validationFailed = (resource: string, error: object) =>
  new Refusal(422, "Validation Failed", [{ resource, code: "custom", ...error }]);

export function found(value) {
  if (!value) throw new Refusal(404, "Not Found");
  return value;
}

/** GitHub counts code points, where `length` counts UTF-16 units. */
export const characters = (text) => [...(text ?? "")].length;

export function limitCharacters(resource: string, field: string, text, limit: number) {
  if (characters(text) <= limit) return;
  throw validationFailed(resource, {
    field,
    message: `${field} is too long (maximum is ${limit} characters)`,
  });
}

export function limitBytes(resource: string, field: string, text, limit: number) {
  if (Buffer.byteLength(text ?? "") <= limit) return;
  throw validationFailed(resource, { field, message: `${field} exceeds a maximum bytesize of ${limit}` });
}
