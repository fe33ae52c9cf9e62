#!/usr/bin/env bash
# Installs the package in the four ways that a user can, outside the checkout, and tries each.
# The git installs are of the last commit.
# With --engine-strict, a package that needs a newer Node fails the install. That is why package.json holds
# the @octokit packages back: @octokit/request 10.0.15 needs content-type 3, which asks for Node 22.
set -euo pipefail
cd "$(dirname "$0")/.."

scratch="$(mktemp -d)"
# After a failure, the other install may still be writing there.
trap 'wait; rm -rf "$scratch"' EXIT

install_from() {
  local folder="$scratch/$1" options=(--engine-strict --no-audit --no-fund --prefer-offline --loglevel error)
  mkdir -p "$folder/local"
  echo '{ "private": true }' >"$folder/local/package.json"
  (cd "$folder/local" && npm install "${options[@]}" "$2")
  (cd "$folder" && npm install "${options[@]}" --global --prefix "$folder/global" "$2")
}

install_from pack "$scratch/$(npm pack --silent --pack-destination "$scratch")" &
pack=$!
install_from git "git+file://$PWD#$(git rev-parse HEAD)"
wait "$pack"

node_modules/.bin/tsx test/install/main.ts "$scratch" {pack,git}/{local/node_modules/.bin,global/bin}/vibe
