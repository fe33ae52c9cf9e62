import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { type ActiveTime, timeText } from "../../../history/figures.ts";

/** The present, drawn again each second while `isCounting`. An agent may log nothing for minutes. */
export function useNow(isCounting: boolean): number {
  const [, tick] = useState(0);
  useEffect(() => {
    const timer = isCounting ? setInterval(() => tick(Date.now()), 1000) : undefined;
    return () => clearInterval(timer);
  }, [isCounting]);
  return Date.now();
}

export function Time({ time }: { time: ActiveTime }): VNode {
  return <span class="time">{timeText(time, useNow(time.since !== null))}</span>;
}
