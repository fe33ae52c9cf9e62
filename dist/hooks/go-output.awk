# Turns the events of `go test -json` back into text. `style` is what the user asked for: json, verbose or brief.

function field(name) {
  if (!match($0, "\"" name "\":\"([^\"\\\\]|\\\\.)*\"")) return ""
  return substr($0, RSTART + length(name) + 4, RLENGTH - length(name) - 5)
}

function unescape(rest,    text, at, code) {
  text = ""
  while ((at = index(rest, "\\")) > 0) {
    code = substr(rest, at + 1, 1)
    if (code == "u") code = substr(rest, at + 1, 5)
    text = text substr(rest, 1, at - 1) (code in escapes ? escapes[code] : code)
    rest = substr(rest, at + 1 + length(code))
  }
  return text rest
}

function print_error(text) {
  fflush()
  printf "%s", text | "cat >&2"
  close("cat >&2")
}

function indented(text) {
  gsub(/[^\n]+/, "    &", text)
  return text
}

# A subtest's own name may hold a slash.
function parent_of(test, started) {
  while (sub(/\/[^\/]*$/, "", test)) if (test in started) return test
  return ""
}

# Go prints a subtest's outcome below its parent's. Without -v, it prints a log only below a failure,
# and leaves out all that a passing package printed.
function print_package(package, has_passed,    i, test, text, is_log, parent, started, below) {
  for (i = 1; i <= count[package]; i++) {
    test = tests[package, i]
    text = texts[package, i]
    delete tests[package, i]
    delete texts[package, i]
    started[test] = 1
    is_log = test != "" && (text ~ /^    [^ ]+\.go:[0-9]+: / || (is_log && text ~ /^        /))
    if (style == "brief") {
      if (has_passed && has_packages && i < count[package]) continue
      if (text ~ /^(=== (RUN|PAUSE|CONT|NAME|ATTR) | *--- (PASS|SKIP): )/) continue
      if (is_log) { below[test] = below[test] text; continue }
    }
    if (text ~ /^--- (PASS|FAIL|SKIP): /) {
      text = text below[test]
      delete below[test]
      parent = parent_of(test, started)
      if (parent != "") { below[parent] = below[parent] indented(text); continue }
    }
    printf "%s", text
  }
  count[package] = 0
  fflush()
}

BEGIN {
  escapes["n"] = "\n"; escapes["t"] = "\t"; escapes["r"] = "\r"; escapes["b"] = "\b"; escapes["f"] = "\f"
  for (i = 1; i < 128; i++) escapes[sprintf("u%04x", i)] = sprintf("%c", i)
}

/^FAIL/ { print; next }
!/^[{]"/ { print_error($0 "\n"); next }
style == "json" { print; fflush(); next }

{
  action = field("Action"); package = field("Package"); test = field("Test")
  if (action == "build-output") print_error(unescape(field("Output")))
  else if (action == "output") {
    tests[package, ++count[package]] = test
    texts[package, count[package]] = unescape(field("Output"))
  } else if (action == "pass" || action == "skip" || action == "fail") {
    if (test == "") print_package(package, action != "fail")
    if (test == "" && action == "fail") has_failed = 1
  }
}

END {
  for (package in count) print_package(package, 0)
  if (has_failed && has_packages) print "FAIL"
}
