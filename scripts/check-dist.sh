#!/bin/sh
# The Action runs the committed dist/, so it must be exactly what the source bundles to.
set -eu
cd "$(dirname "$0")/.."

fresh="$(mktemp -d)"
trap 'rm -rf "$fresh"' EXIT

npm run --silent bundle -- "$fresh/dist"
if ! diff -rq dist "$fresh/dist"; then
  echo "dist/ does not match the source. Run 'npm run bundle' and commit the result." >&2
  exit 1
fi
echo "dist/ matches the source."
