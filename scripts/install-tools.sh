#!/bin/sh
# Installs the programs that some tests need, and that npm does not carry, into .cache/tools.
set -eu

packages="act=0.2.87 actionlint=1.7.12 bubblewrap=0.11.1 git-lfs=3.7.1 go-nocgo=1.26.3 pytest=9.1.1 python=3.11 zizmor=1.23.1"
tools="$(cd "$(dirname "$0")/.." && pwd)/.cache/tools"
[ "$(cat "$tools/installed" 2>/dev/null)" = "$packages" ] && exit 0

if ! command -v micromamba >/dev/null; then
  echo "micromamba is not on PATH. It is needed to install $packages from conda-forge." >&2
  echo "Install micromamba, or run 'npm test', which skips the tests that need those programs." >&2
  exit 1
fi

rm -rf "$tools"
micromamba create --quiet --yes --prefix "$tools" --override-channels --channel conda-forge $packages
echo "$packages" >"$tools/installed"
