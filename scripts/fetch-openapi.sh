#!/bin/sh
# Fetches GitHub's OpenAPI description, against which the tests' GitHub stand-in checks requests.
# Its package unpacks to 398 MB and we read one file of it, so it is not a dev dependency.
set -eu

cache="$(cd "$(dirname "$0")/.." && pwd)/.cache/openapi"
[ -f "$cache/api.github.com.json" ] && exit 0

mkdir -p "$cache"
download="$(mktemp -d "$cache/download.XXXXXX")"
trap 'rm -rf "$download"' EXIT

npm pack @octokit/openapi@24.0.0 --loglevel error --pack-destination "$download" >/dev/null
tar -xzf "$download"/*.tgz -C "$download" package/generated/api.github.com.json
mv "$download/package/generated/api.github.com.json" "$cache/"
