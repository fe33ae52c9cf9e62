import type { PrintedMessage } from "./messages.ts";

/** Copilot sends its own notices and errors as the model's text, each in one piece, and then ends its turn as usual. */
export function readCopilotText(text: string): PrintedMessage {
  if (/^(Info|Warning): \S/.test(text)) return { type: "notice", text };
  const message = /^Error: (\S+\s.*)/s.exec(text)?.[1];
  if (!message) return { type: "text", text };
  const code = Number(/(?:^|Last error: |\(HTTP )([45]\d\d)\b/.exec(message)?.[1]) || undefined;
  return { type: "error", message, code };
}
