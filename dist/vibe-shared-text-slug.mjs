import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/text/slug.ts
var maxLength = 48;
function slugOf(title) {
  const words = title.match(/[A-Za-z0-9]+/g) ?? ["task"];
  return words.join("-").toLowerCase().slice(0, maxLength).replace(/-$/, "");
}

export {
  slugOf
};
