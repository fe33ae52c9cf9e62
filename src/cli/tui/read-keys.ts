import { emitKeypressEvents, type Interface, type Key } from "node:readline";

/** `name` is a character, or such as `up`, `ctrl-c` and `paste`. `text` is what it types. */
export interface Keystroke {
  name: string;
  text?: string;
}

/** How long a lone Escape may still become an arrow key. Node's own half second is felt. */
const escapeCodeTimeout = 50;

/** A paste arrives as one keystroke, so that its letters and line breaks are never taken for commands. */
export function readKeys(input: NodeJS.ReadableStream, onKey: (key: Keystroke) => void): void {
  let pasted: string | undefined;
  emitKeypressEvents(input, { escapeCodeTimeout } as unknown as Interface);
  input.on("keypress", (_: unknown, key: Key) => {
    if (key.name === "paste-start") pasted = "";
    else if (pasted === undefined) for (const stroke of strokesOf(key)) onKey(stroke);
    else if (key.name === "paste-end") {
      const text = pasted;
      pasted = undefined;
      onKey({ name: "paste", text });
    } else pasted += key.sequence ?? "";
  });
}

function strokesOf({ name = "", sequence = "", ctrl, meta, shift }: Key): Keystroke[] {
  if (name === "escape") return [...sequence].map(() => ({ name }));
  if (/^\P{Cc}+$/u.test(sequence)) return [{ name: sequence, text: sequence }];
  // Node calls Enter "return", and Ctrl-J "enter".
  if (name === "enter" || (name === "return" && meta)) return [{ name: "newline", text: "\n" }];
  const modifier = ctrl ? "ctrl-" : meta ? "alt-" : shift ? "shift-" : "";
  return [{ name: modifier + (name === "return" ? "enter" : name) }];
}
