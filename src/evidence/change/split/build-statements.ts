import { posix } from "node:path";
import { linesOf } from "../hunks.ts";
import { isMakefile } from "../layout/harness-files.ts";
import { commentsBlanked, cSyntax, hashSyntax, structureOf } from "../syntax.ts";
import { bracketBalance, topLevelBlocks } from "./segments.ts";

export interface BuildStatement {
  /** Whole lines. */
  text: string;
  isAboutTests: boolean;
  /** 1 where it opens a block, and -1 where it closes one. */
  nesting: number;
}

/** `tasks` are the targets that the commands reach. */
type StatementReader = (text: string, tasks: ReadonlySet<string>) => BuildStatement[];

const testWord = /(?<![a-z])(?:[gc]|py|unit|doc)?test(?:s|ing)?(?![a-z])/i;
const testTarget = /(?<![a-z])(?:(?:unit)?tests?|check|verify|lint|ci|spec|coverage)(?![a-z])/i;

export function statementReaderOf(path: string): StatementReader | undefined {
  const name = posix.basename(path);
  if (isMakefile(path)) return makeStatements;
  if (name === "CMakeLists.txt" || name.endsWith(".cmake")) return cmakeStatements;
  if (/\.gradle(?:\.kts)?$/.test(name)) return gradleStatements;
  return name === "pom.xml" ? mavenStatements : undefined;
}

function makeStatements(source: string, tasks: ReadonlySet<string>): BuildStatement[] {
  const texts: string[] = [];
  let lead = "";
  for (const line of source.match(/(?:\\\r?\n|[^\n])*\n|[^\n]+/g) ?? []) {
    if (/^\s*(?:#|$)/.test(line)) {
      lead += line;
      continue;
    }
    texts.push((line.startsWith("\t") ? (texts.pop() ?? "") : "") + lead + line);
    lead = "";
  }
  if (lead) texts.push(lead);

  let isInTestRule = false;
  const statements = texts.map((text) => {
    const code = commentsBlanked(text, hashSyntax).trim();
    const variable = /^(?:(?:export|override)\s+)?([\w.]+)\s*[:?+!]*=/.exec(code)?.[1];
    const nesting = /^(?:ifn?(?:eq|def)|define)\b/.test(code) ? 1 : /^end(?:if|ef)\b/.test(code) ? -1 : 0;
    const target = variable || nesting ? undefined : /^([^:\n]+):/.exec(code)?.[1]?.trim();
    if (target) {
      const runsTests = tasks.has(target) && testWord.test(code.replace(/^.*/, ""));
      isInTestRule = testTarget.test(target) || runsTests || /^\.(?:IGNORE|ONESHELL)$/.test(target);
    }
    // A conditional may stand in the middle of a recipe.
    const continuesRecipe = !variable && /\n\t/.test(code) && isInTestRule;
    const setsShell = /^(?:SHELL|\.SHELLFLAGS|MAKEFLAGS)$/.test(variable ?? "");
    const mentionsTests = testWord.test(variable ?? /^.*/.exec(code)?.[0] ?? "");
    const isAboutTests =
      target && target !== ".PHONY" ? isInTestRule : continuesRecipe || setsShell || mentionsTests;
    return { text, isAboutTests, nesting, variable };
  });
  const onlyTestsUse = (variable: string): boolean => {
    const users = statements.filter(
      ({ text }) => text.includes(`$(${variable})`) || text.includes(`\${${variable}}`),
    );
    // Make's own rules use the compiler and its flags.
    return (
      !/^(?:CC|CXX|(?:C|CXX|CPP|LD)FLAGS|LDLIBS)$/.test(variable) &&
      users.length > 0 &&
      users.every((user) => user.isAboutTests)
    );
  };
  return withBlocks(
    statements.map(({ variable, ...statement }) => ({
      ...statement,
      isAboutTests:
        statement.isAboutTests ||
        (variable !== undefined &&
          /^[A-Z_]*$/.test(variable) &&
          !/SRC|SOURCE|OBJ|LIB/.test(variable) &&
          onlyTestsUse(variable)),
    })),
  );
}

function cmakeStatements(source: string): BuildStatement[] {
  return withBlocks(
    topLevelBlocks(source, structureOf(source, hashSyntax), () => true).map(({ text, structure }) => {
      const opens = /^\s*(?:if|foreach|while|function|macro)\s*\(/i.test(structure);
      const closes = /^\s*end(?:if|foreach|while|function|macro)\s*\(/i.test(structure);
      const subject = /^\s*(?:add_library|target_sources|set|list)\s*\(\s*(?:APPEND\s+)?\S+/i.exec(
        structure,
      )?.[0];
      return {
        text,
        isAboutTests: testWord.test(subject ?? structure),
        nesting: Number(opens) - Number(closes),
      };
    }),
  );
}

function gradleStatements(source: string): BuildStatement[] {
  const structure = linesOf(commentsBlanked(source, cSyntax));
  return withBlocks(
    linesOf(source).map((text, index) => {
      const code = structure[index] ?? "";
      const isAboutTests =
        /(?<![\w.-])test\b(?![-.:]\w+["':])|\bTest\b/.test(code) &&
        !/^\s*(?:test[A-Z]|implementation|api)/.test(code);
      return { text, isAboutTests, nesting: Math.sign(bracketBalance(structureOf(code, cSyntax))) };
    }),
  );
}

function mavenStatements(source: string): BuildStatement[] {
  const texts = source.match(/[^\n]*<plugin>[\s\S]*?<\/plugin>[^\n]*\n?|[^\n]*\n|[^\n]+/g) ?? [];
  const aboutTests =
    /maven-(?:surefire|failsafe)-plugin|<(?:skip(?:Tests|ITs)|maven\.test\.|testFailureIgnore|test>|argLine)/;
  return texts.map((text) => ({ text, isAboutTests: aboutTests.test(text), nesting: 0 }));
}

/** A block that is about tests is so throughout, and any block ends as it began. */
function withBlocks(statements: readonly BuildStatement[]): BuildStatement[] {
  const open: boolean[] = [];
  return statements.map((statement) => {
    const isAboutTests =
      statement.nesting < 0 ? (open.pop() ?? false) : open.at(-1) || statement.isAboutTests;
    if (statement.nesting > 0) open.push(isAboutTests);
    return { ...statement, isAboutTests };
  });
}
