import type { RefObject } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export interface Follower {
  box: RefObject<HTMLDivElement | null>;
  onScroll: () => void;
  /** The reader has scrolled the box, so it stays where they left it. */
  isLeft: boolean;
  followAgain: () => void;
}

/** Keeps the element with `data-followed` in view within a box. The window itself never moves. */
export function useFollower(): Follower {
  const box = useRef<HTMLDivElement>(null);
  const placed = useRef({ left: 0, top: 0 });
  const [isLeft, setLeft] = useState(false);
  // A box that shrinks scrolls by itself, to its new end.
  const wasMoved = (frame: HTMLElement): boolean =>
    Math.abs(frame.scrollLeft - Math.min(placed.current.left, frame.scrollWidth - frame.clientWidth)) > 2 ||
    Math.abs(frame.scrollTop - Math.min(placed.current.top, frame.scrollHeight - frame.clientHeight)) > 2;
  const note = (frame: HTMLElement): void => {
    placed.current = { left: frame.scrollLeft, top: frame.scrollTop };
  };

  const place = (): void => {
    const frame = box.current;
    const target = frame?.querySelector("[data-followed]");
    if (!frame || !target || isLeft || wasMoved(frame)) return;
    const outer = frame.getBoundingClientRect();
    const inner = target.getBoundingClientRect();
    if (inner.left < outer.left || inner.right > outer.right)
      frame.scrollLeft += inner.left - outer.left - Math.max(0, outer.width - inner.width) / 2;
    if (inner.top < outer.top || inner.bottom > outer.bottom)
      frame.scrollTop += inner.top - outer.top - Math.max(0, outer.height - inner.height) / 2;
    note(frame);
  };
  useLayoutEffect(place);
  useLayoutEffect(() => {
    const observer = new ResizeObserver(place);
    if (box.current) observer.observe(box.current);
    return () => observer.disconnect();
  }, [isLeft]);

  return {
    box,
    isLeft,
    onScroll: () => {
      if (!box.current) return;
      if (wasMoved(box.current)) setLeft(true);
      else note(box.current);
    },
    followAgain: () => {
      if (box.current) note(box.current);
      setLeft(false);
    },
  };
}
