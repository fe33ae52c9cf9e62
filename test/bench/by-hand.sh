# The baseline of a plan: the git commands, prompt files and verifiers of `vibe dispatch`, with no supervisor.
# Run in the project, as `cut <id> <dependencies>` or `finish <leaves> <all cuts>`. Needs WORK and BASE.
set -eu
project=$PWD

# Sets `merged` to the merge of these cuts, made in groups as src/git/merge.ts makes it.
merge() {
  commits=
  for id in "$@"; do read -r commit < "$WORK/$id.commit"; commits="$commits $commit"; done
  [ $# -lt 2 ] || commits=$(git merge-base --independent $commits)
  set -- ${commits:-$BASE}
  while [ $# -gt 1 ]; do
    groups=
    while [ $# -gt 0 ]; do
      merged=$1 size=1
      shift
      while [ $# -gt 0 ] && [ $size -lt 32 ]; do
        tree=$(git merge-tree --write-tree "$merged" "$1")
        merged=$(git commit-tree "$tree" -p "$merged" -p "$1" -m Merge)
        size=$((size + 1))
        shift
      done
      groups="$groups $merged"
    done
    set -- $groups
  done
  merged=$1
}

# Enters a new private repository. The rest are the arguments of `git checkout`.
check_out() {
  git init --quiet --template= "$WORK/$1"
  cd "$WORK/$1"
  shift
  echo "$project/.git/objects" > .git/objects/info/alternates
  echo "$BASE refs/heads/main" > .git/packed-refs
  git checkout --quiet "$@"
}

if [ "$1" = finish ]; then
  merge $2
  git update-ref refs/heads/result "$merged"
  check_out final --detach "$merged"
  for id in $3; do sh -c "test -s $id.txt"; done
  cd "$project"
  rm -rf "$WORK/final"
  exit
fi

cut=$2
merge $3
check_out "$cut" -B "cut/$cut" "$merged"
echo "$cut" >> "$WORK/baton"
{ echo "Write $cut.txt."; cat "$WORK/baton"; } > "$WORK/$cut.prompt"
VIBECRAFTED_DISPATCH_CUT_ID=$cut VIBECRAFTED_REPORT_PATH=$WORK/$cut.report ./agent.sh < "$WORK/$cut.prompt"
git --no-optional-locks status --porcelain=v2 --branch > /dev/null
git update-index --add "$cut.txt"
git -c maintenance.auto=false commit --quiet --message "$cut"
read -r head < ".git/refs/heads/cut/$cut"
printf '%s\n' "$head" "^$merged" | git pack-objects --quiet --revs --stdout |
  git -C "$project" unpack-objects -q --strict
git -C "$project" log --format= --name-only "$head" --not "$merged" > /dev/null
git -C "$project" merge-base --is-ancestor "$merged" "$head"
git -C "$project" diff-tree -r --name-only "$merged" "$head" > /dev/null
sh -c "test -s $cut.txt"
git --no-optional-locks status --porcelain=v2 --branch > /dev/null
git -C "$project" update-ref "refs/heads/cut/$cut" "$head"
echo "$head" > "$WORK/$cut.commit"
