/** GitHub counts a check's summary in bytes, and a body in characters, of which there are never more. */
export const maxBodyBytes = 65_000;
