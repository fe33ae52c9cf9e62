import { UserError } from "../errors.ts";

export const saveAsUtf8 = "Save it as UTF-8, then try again.";

export class NotUtf8 extends UserError {}

/** Drops a byte order mark. `origin` names the text in the error. */
export function decodeUtf8(bytes: Uint8Array, origin: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch (error) {
    throw error instanceof TypeError ? new NotUtf8(`${origin} is not UTF-8 text.`, saveAsUtf8) : error;
  }
}
