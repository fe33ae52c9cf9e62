# The start of each script that stands before a real program on PATH.

# Takes the wrapper off PATH, so that the program's name now means the real one, for its children too.
leave_path() {
  local rest="$PATH:" kept="" folder
  while [ -n "$rest" ]; do
    folder=${rest%%:*}
    rest=${rest#*:}
    [ "$folder/${0##*/}" -ef "$0" ] || kept="$kept$folder:"
  done
  PATH=${kept%:}
}

# Sets `record` to a new file in the folder $1. Its first line is the folder $2, where the program works.
start_record() {
  [ -n "$1" ] && record=$(mktemp "$1/XXXXXXXX" 2>/dev/null) &&
    (CDPATH='' cd -- "$2" && pwd -P) >"$record" 2>/dev/null
}

# A shell's options are inherited through SHELLOPTS.
set +eux
leave_path
