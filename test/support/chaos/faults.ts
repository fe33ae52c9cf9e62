const limited = {
  headers: { "retry-after": "1" },
  body: { message: "You have exceeded a secondary rate limit." },
};

/** GitHub's answers that a retry gets past. Git takes a 403 for a refusal, so that one comes last. */
export const faults = [
  { status: 500 },
  { status: 502 },
  { status: 429, ...limited },
  { status: 403, ...limited },
];
export const failureRate = 0.1;
