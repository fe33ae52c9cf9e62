/** Enough of a language to tell its comments and strings from the rest. */
export interface Syntax {
  /** Finds comments, as the group `comment`, and strings. */
  tokens: RegExp;
  /** Whether indentation has a meaning. */
  indents: boolean;
}

const doubleQuoted = /"(?:\\[\s\S]|[^"\\\n])*"/;
const singleQuoted = /'(?:\\[\s\S]|[^'\\\n])*'/;
const tripleQuoted = /"""(?:\\[\s\S]|[^\\])*?"""|'''(?:\\[\s\S]|[^\\])*?'''/;
const slashComment = /\/\/[^\n]*|\/\*[\s\S]*?\*\//;

function syntax(comment: RegExp, strings: readonly RegExp[], indents = false): Syntax {
  const sources = strings.map(({ source }) => source);
  return { tokens: new RegExp([`(?<comment>${comment.source})`, ...sources].join("|"), "g"), indents };
}

export const rustSyntax = syntax(/\/\/[^\n]*|\/\*(?:\/\*[\s\S]*?\*\/|[\s\S])*?\*\//, [
  /\b[bc]?r(?<hashes>#*)"[\s\S]*?"\k<hashes>/,
  /"(?:\\[\s\S]|[^"\\])*"/,
  /'(?:\\.[^'\n]*|[^'\\\n])'/,
]);
// A `//go:` line is an instruction to the compiler.
export const goSyntax = syntax(/\/\/(?!go:)[^\n]*|\/\*[\s\S]*?\*\//, [doubleQuoted, singleQuoted, /`[^`]*`/]);
export const pythonSyntax = syntax(/#[^\n]*/, [tripleQuoted, doubleQuoted, singleQuoted], true);
export const hashSyntax = syntax(/(?<!\S)#(?!!)[^\n]*/, [doubleQuoted, singleQuoted], true);
export const cSyntax = syntax(slashComment, [tripleQuoted, doubleQuoted, singleQuoted]);

const docstring = new RegExp(String.raw`(?<=^\s*|(?::|\n#.*|\n)\r?\n[ \t]*)r?(?:${tripleQuoted.source})`);
const syntaxes: [RegExp, Syntax][] = [
  [/\.rs$/, rustSyntax],
  [/\.go$/, goSyntax],
  [
    /\.py$/,
    syntax(
      new RegExp(`#[^\\n]*|(?=r?["']{3})${docstring.source}`),
      [tripleQuoted, doubleQuoted, singleQuoted],
      true,
    ),
  ],
  [
    /\.[cm]?[jt]sx?$/,
    syntax(slashComment, [
      doubleQuoted,
      singleQuoted,
      /`(?:\\[\s\S]|[^`\\])*`/,
      /\/(?<=[=(,:!&|?[]\s*\/)(?:\\.|\[(?:\\.|[^\]\\\n])*\]|[^/\\[\n])+\//,
    ]),
  ],
  [/\.(?:[ch]|cc|[ch]pp|[ch]xx|hh|java|kts?|scala|groovy|gradle|cs|swift|php|dart|jsonc|proto)$/, cSyntax],
  [/\.(?:rb|sh|bash|pl|ya?ml|toml|cmake|mk|exs?)$|(?:^|\/)(?:Makefile|CMakeLists\.txt)$/, hashSyntax],
  [/\.(?:html?|xml)$/, syntax(/<!--[\s\S]*?-->/, [])],
];

export function syntaxOf(path: string): Syntax | undefined {
  return syntaxes.find(([name]) => name.test(path))?.[1];
}

function blank(text: string, filler: string): string {
  return text.replace(/[^\n]/g, filler);
}

/** With spaces for comments. Every other character stays where it was. */
export function commentsBlanked(text: string, { tokens }: Syntax): string {
  return text.replace(tokens, (token, comment) => (comment ? blank(token, " ") : token));
}

/** Also with `"` for each character of a string, its line ends too, so that only real brackets are left. */
export function structureOf(text: string, { tokens }: Syntax): string {
  return text.replace(tokens, (token, comment) => (comment ? blank(token, " ") : '"'.repeat(token.length)));
}
