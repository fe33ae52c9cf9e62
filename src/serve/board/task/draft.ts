import { useState } from "preact/hooks";

/** What a person has typed for a task. It outlasts a look at the list and a reload, as long as the tab does. */
export function useDraft(taskId: string): [string, (text: string) => void] {
  const key = `draft ${taskId}`;
  const [text, setText] = useState(() => sessionStorage.getItem(key) ?? "");
  const keep = (next: string): void => {
    setText(next);
    if (next === "") sessionStorage.removeItem(key);
    else sessionStorage.setItem(key, next);
  };
  return [text, keep];
}
