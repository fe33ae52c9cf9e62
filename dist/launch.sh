#!/usr/bin/env bash
# Starts the Action on a Node that is new enough. PATH stays as it is, because it is the project's.
set -u

fail() {
  echo "::error::$1"
  exit 1
}

# Keep in step with `engines` in package.json.
is_new_enough() {
  [[ $("$1" --version 2>/dev/null) =~ ^v([0-9]+)\.([0-9]+) ]] &&
    ((BASH_REMATCH[1] > 20 || (BASH_REMATCH[1] == 20 && BASH_REMATCH[2] >= 20)))
}

# `exec`, because a cancelled job signals only the step's first process.
start_on_any() {
  for candidate in "$@"; do
    if is_new_enough "$candidate"; then exec "$candidate" "$GITHUB_ACTION_PATH/dist/action.mjs"; fi
  done
}

if [[ ${RUNNER_OS:-} == Windows ]]; then
  fail "Vibe Dispatch does not support Windows. Run this job on Linux, as with 'runs-on: ubuntu-latest'."
fi

start_on_any node
if [[ -n ${RUNNER_TOOL_CACHE:-} ]]; then start_on_any "$RUNNER_TOOL_CACHE"/node/*/*/bin/node; fi
# No variable names the runner's own Nodes. They are in `externals`, beside the `bin` of the program
# that started this step, and are mounted at /__e in a container job.
runner=$(readlink "/proc/$PPID/exe" 2>/dev/null)
if [[ $runner == */Runner.Worker ]]; then start_on_any "${runner%/*/*}"/externals/node*/bin/node; fi
start_on_any /__e/node*/bin/node

fail "Vibe Dispatch needs Node 20.20 or newer, and this runner has none. Add a step that uses actions/setup-node with 'node-version: 24', before any step that sets up your project's own Node."
