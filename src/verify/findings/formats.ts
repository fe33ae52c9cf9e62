/** How a tool prints one finding. The patterns name their groups `text`, `file`, `line` and `level`. */
export interface Format {
  start: RegExp;
  /** The first line that is no longer part of it. */
  end: RegExp;
  /** Lines that add to the message. */
  detail?: RegExp;
  /** A stack frame. The first one in the checkout is the place, and ends the message. */
  frame?: RegExp;
  /** The lines of a stack that ends the finding. If that is printed innermost last, one more line follows. */
  stack?: RegExp;
  /** The heading that it has to come under. */
  section?: RegExp;
  /** Tests that pass may log this too, so it counts only where no other format gives an error's place. */
  isFallback?: boolean;
  /** The stack is printed innermost last, and the message comes between its frames. */
  isInnermostLast?: boolean;
  /** Where the test is declared, for a failure with no frame in the checkout. */
  declaration?: RegExp;
  /** A line which shows that this only sums up other findings. */
  echo?: RegExp;
  /** The first line alone is not enough to report. */
  needsMore?: boolean;
}

// Every repetition that can fail is bounded, since a line may be anything.
const word = String.raw`(?<file>[^\s:()'"]{1,300}\.[A-Za-z]\w{0,9})`;
const path = String.raw`(?<file>[^\s:][^:]{0,300}?)`;
const line = String.raw`(?<line>\d{1,9})`;
const pattern = (parts: TemplateStringsArray, ...values: string[]): RegExp =>
  new RegExp(String.raw(parts, ...values));

const anyLine = /^/;
const noLine = /(?!)/;
const anyText = /^(?<text>.*)/;
const unindented = /^(?! {2})/;
const v8Frame = pattern`^ {2,40}(?:at )?(?:async )?(?:[^(]{1,200} \()?${path}:${line}:\d+\)?(?: \{)?$`;

const tsc: Format = {
  start: pattern`^(?:${path}[(:]${line}[,:]\d+(?:\):| -) )?(?<level>error|warning) (?<text>TS\d+: .*)`,
  detail: anyText,
  end: unindented,
};

/** Its file is named once, on a line above. */
export const eslint: Format = {
  start: pattern`^ {2,9}${line}:\d+ +(?<level>error|warning) +(?<text>.*)`,
  end: anyLine,
};

const vitest: Format = {
  start: /^ FAIL {2}(?<text>.{1,500} [>[] .*)/,
  frame: pattern`^ ❯ (?:\S{1,200} )?${path}:${line}:\d+$`,
  detail: /^(?! ❯ | FAIL )(?<text>.*)/,
  end: /^⎯/,
};

const jest: Format = {
  start: /^ {2}● (?!Console$)(?<text>.+)/,
  frame: v8Frame,
  detail: /^(?! {4}[ >\d]{1,12}\|| +at ) {0,4}(?<text>.*)/,
  end: /^(?:\S| {1,2}\S)/,
};

const mocha: Format = {
  start: /^ {2}\d+\) (?<text>.+)/,
  section: /failing$/,
  frame: pattern`^ {2,40}at (?:(?:async )?(?:[^(]{1,200} \()?${path}:${line}:\d+\)?$)?`,
  stack: /^ +at /,
  detail: /^ {0,7}(?<text>.*)/,
  end: /^ {2}\d+\) /,
};

const rspec: Format = {
  start: /^ {2}\d+\) (?<text>.+)/,
  section: /^Failures:/,
  frame: pattern`^ +# ${path}:${line}(?::in .*)?$`,
  detail: /^ {0,5}(?<text>.*)/,
  end: /^(?:\S| {2}\d+\) )/,
};

const rubyError: Format = {
  start: pattern`^${word}:${line}:in [\x60'][^']{1,200}': (?<text>.*)`,
  frame: pattern`^\tfrom ${path}:${line}:in `,
  end: /^(?!\tfrom )/,
  isFallback: true,
};

const nodeSpec: Format = {
  start: /^ {0,40}✖ (?<text>.+) \([\d.]+ms\)$/,
  frame: v8Frame,
  declaration: pattern`^test at ${path}:${line}:\d+$`,
  detail: /^(?! +at ) *(?<text>.*)/,
  end: /^(?:\S| *[✖✔▶﹣] )/,
  needsMore: true,
};

const tap: Format = {
  start: /^ {0,40}not ok \d+ (?!.*# (?:TODO|SKIP))(?:- )?(?<text>.*)/,
  frame: v8Frame,
  declaration: pattern`^ +location: '${path}:${line}:\d+'$`,
  detail:
    /^(?! +(?:---$|(?:duration_ms|type|failureType|code|name|operator|stack): |error: \|-$)) *(?<text>.*)/,
  echo: /^ +failureType: 'subtestsFailed'/,
  end: /^(?:\S| +(?:\.\.\.$|(?:not )?ok \d))/,
};

const pytest: Format = {
  start: /^_+ (?!_ )(?<text>.{1,500}) _+$/,
  frame: pattern`^${path}:${line}:(?: |$)`,
  isInnermostLast: true,
  detail: /^E {1,7}(?<text>.*)/,
  end: /^(?:={3}|-{3}|_+ (?!_ ))/,
  needsMore: true,
};

const pythonFrame = pattern`^ {2}File "(?<file>[^"]{1,300})", line ${line}`;

const unittest: Format = {
  start: /^(?:FAIL|ERROR): (?<text>\S{1,300} \(.*)/,
  frame: pythonFrame,
  isInnermostLast: true,
  detail: /^(?!Traceback \(|-{70}$)(?<text>\S.*)/,
  end: /^(?:={70}$|Ran \d+ tests? in )/,
  needsMore: true,
};

const pythonTraceback: Format = {
  start: /^Traceback \(most recent call last\):(?<text>)$/,
  frame: pythonFrame,
  isInnermostLast: true,
  stack: /^ {2}/,
  detail: /^(?<text>\S.*)/,
  end: noLine,
  isFallback: true,
};

const goPanic: Format = {
  start: /^(?<text>panic: .*)/,
  frame: pattern`^\t${path}:${line}(?: \+0x\w+)?$`,
  end: /^(?:FAIL|exit status|\S{1,300}:\d+:)/,
};

const rustc: Format = {
  start: /^(?<level>error|warning)(?:\[\w+\])?: (?<text>.*)/,
  frame: pattern`^ +--> ${path}:${line}:\d+$`,
  end: /^(?! +--> )/,
  needsMore: true,
};

const rustPanic: Format = {
  start: pattern`^(?<text>thread '.{1,300}')(?: \(\d+\))? panicked at ${path}:${line}:\d+:$`,
  detail: anyText,
  end: /^(?:$|note: |stack backtrace:)/,
};

const cAssertion: Format = {
  start: pattern`^[^\s:]{1,200}: ${word}:${line}: .{1,500}?: (?<text>Assertion .* failed\.)$`,
  end: anyLine,
};

/** The stack of any other tool, such as Node, the JVM or a sanitizer. Its message is the last `errorLine`. */
export const anyStack: Format = {
  start: /^\s{1,40}(?:at|#0) (?<text>)/,
  frame: pattern`^\s{1,40}(?:at|#\d+) (?:(?:[\w.@]{0,80}/{1,2})?(?<javaPackage>[a-z][\w.]{0,200})\.[\w$]{1,200}\.[\w$<>]{1,200}\(|.{0,300}?[ (])??${word}:${line}(?::\d+)?\)?(?: \{)?$`,
  end: /^(?!\s{1,40}(?:at|#\d+) )/,
  isFallback: true,
};
export const errorLine = /(?:Error|Exception|ERROR)\b/;

/** go build, vet and test, C compilers, and most linters. */
const fileAndLine: Format = {
  start: pattern`^\s{0,40}(?:vet: )?${word}:${line}(?::\d+:?|:) (?!note: |\d+:\d)(?:(?:fatal )?(?<level>error|warning): )?(?<text>\S.*)`,
  detail: /^\s*(?<text>.*)/,
  end: /^(?!\t| {8})|^[\s\d]+\||^\s*(?:--- |\S{1,300}:\d+:)/,
};

export const formats = [
  tsc,
  eslint,
  vitest,
  jest,
  mocha,
  rspec,
  rubyError,
  nodeSpec,
  tap,
  pytest,
  unittest,
  pythonTraceback,
  goPanic,
  rustc,
  rustPanic,
  cAssertion,
  fileAndLine,
  anyStack,
];

/** mocha and RSpec number other things as they number failures, under the other headings. */
export const sectionHeading = /^(?: {2}\d+ (?:passing|failing)\b|Failures:$|Pending: |Finished in )/;

/** Found in every line that the parser needs outside a finding, and quick to search for. */
export const sign =
  /[A-Za-z][:(]\d|[Ee]rror|ERROR|Exception|warning|FAIL|not ok|panic|_ |[●✖]|\d\) |\d (?:pass|fail)ing|Failures:|Pending:|Finished in|Traceback|^> /gm;
