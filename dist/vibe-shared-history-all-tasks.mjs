import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/history/all-tasks.ts
function allTasks(store) {
  return store.withSynced().shown;
}
function findTask(store, reference) {
  return store.findWithSynced(reference);
}
function syncMarkOf(store) {
  return store.lastSync.path;
}

export {
  allTasks,
  findTask,
  syncMarkOf
};
