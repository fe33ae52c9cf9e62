export interface CoalescedWrite {
  /** The data has changed. It is written now or soon. */
  touch(): void;
  flush(): void;
}

/** Spends about a twentieth of the time on rewrites, however large the file grows. */
export function coalesce(write: () => void): CoalescedWrite {
  let timer: NodeJS.Timeout | undefined;
  let restUntil = 0;
  const flush = (): void => {
    clearTimeout(timer);
    timer = undefined;
    const start = performance.now();
    write();
    restUntil = performance.now() + 20 * (performance.now() - start);
  };
  const flushQuietly = (): void => {
    try {
      flush();
    } catch {
      // Nobody can catch an error in a timer. The run's last flush meets it again, and reports it.
    }
  };
  return {
    flush,
    touch: () => {
      timer ??= setTimeout(flushQuietly, restUntil - performance.now()).unref();
    },
  };
}
