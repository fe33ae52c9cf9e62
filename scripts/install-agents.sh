#!/bin/sh
# Installs the agents that only the long tests run into .cache/agents. Together they take 600 MB.
set -eu

packages="@github/copilot@1.0.102 opencode-ai@1.19.5"
agents="$(cd "$(dirname "$0")/.." && pwd)/.cache/agents"
[ "$(cat "$agents/installed" 2>/dev/null)" = "$packages" ] && exit 0

rm -rf "$agents"
mkdir -p "$agents"
# Its script links the binary that suits this processor.
echo '{ "allowScripts": { "opencode-ai": true } }' >"$agents/package.json"
npm install --prefix "$agents" --save-exact --no-audit --no-fund --ignore-scripts=false $packages
echo "$packages" >"$agents/installed"
