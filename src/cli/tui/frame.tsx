import { Box, renderToString, Text, type TextProps } from "ink";
import type { ReactElement } from "react";
import { fitted, type Line, type Tone, widthOf, wrapped } from "./lines.ts";
import { type Picture, smallest } from "./picture.ts";
import type { Frame } from "./screen.ts";
import { type Tab, tabs } from "./ui-state.ts";

const styles: Record<Tone, TextProps> = {
  heading: { bold: true },
  good: { color: "green" },
  bad: { color: "red" },
  warning: { color: "yellow" },
  busy: { color: "cyan" },
  quiet: { dimColor: true },
};
const labelWidth = 18;

export function frameOf(picture: Picture): Frame {
  const { columns, rows } = picture.size;
  if (columns < smallest.columns || rows < smallest.rows) {
    const text = `Too small: it needs ${smallest.columns} by ${smallest.rows}. Ctrl-C quits.`;
    return { lines: wrapped([{ text }], columns).map((line) => line.text) };
  }
  const field = picture.prompt?.field;
  return {
    lines: renderToString(<WholeScreen {...picture} />, { columns }).split("\n"),
    cursor: field && { row: rows - 2, column: field.column + 2 },
  };
}

function WholeScreen({
  size,
  header,
  problem,
  list,
  rule,
  task,
  pane,
  notice,
  prompt,
  hints,
}: Picture): ReactElement {
  const width = size.columns;
  return (
    <Box flexDirection="column" width={width}>
      <Header {...header} width={width} />
      <Rows lines={problem} width={width} />
      <TaskRows list={list} width={width} />
      {rule && <Rule {...rule} width={width} />}
      {task && <Rows lines={[task.headline, { text: task.figures }]} width={width} />}
      {task && <TabBar current={task.tab} width={width} />}
      <Pane {...pane} width={width} />
      <Rows lines={notice} width={width} />
      {prompt && <Rule title={prompt.question} position="" width={width} />}
      {prompt?.field && <Rows lines={[{ text: `> ${prompt.field.text}` }]} width={width} />}
      <Hints {...hints} width={width} />
    </Box>
  );
}

interface Wide {
  width: number;
}

/** Exactly one row, even if ink finds its text wider than `fitted` did. */
function Row({ children, ...style }: TextProps): ReactElement {
  return (
    <Text wrap="truncate" {...style}>
      {children}
    </Text>
  );
}

function Rows({ lines, width }: Wide & { lines: Line[] }): ReactElement[] {
  return lines.map(({ text, tone }, row) => (
    <Row key={row} {...(tone && styles[tone])}>
      {fitted(text, width)}
    </Row>
  ));
}

function Header({ left, right, width }: Wide & Picture["header"]): ReactElement {
  const counts = fitted(right, width - 8).trimEnd();
  return <Row inverse>{`${fitted(` vibe · ${left}`, width - widthOf(counts) - 2)} ${counts} `}</Row>;
}

/** The mark shows the choice where there is no colour. */
function mark(isChosen: boolean | undefined): string {
  return isChosen ? "> " : "  ";
}

function TaskRows({ list, width }: Wide & Pick<Picture, "list">): ReactElement[] {
  const digits = Math.max(...list.map(({ number }) => String(number).length));
  const labelRoom = Math.min(labelWidth, Math.floor(width / 3));
  return list.map(({ number, label, tone, title, isSynced, isChosen }, row) => (
    <Row key={row} bold={isChosen}>
      {`${mark(isChosen)}${String(number).padStart(digits)}  `}
      <Text {...(tone && styles[tone])}>{fitted(label, labelRoom)}</Text>
      {fitted(`  ${title}`, width - digits - labelRoom - 4 - (isSynced ? 7 : 0))}
      {isSynced && <Text dimColor> synced</Text>}
    </Row>
  ));
}

function Rule({ title, position, width }: Wide & { title: string; position: string }): ReactElement {
  const end = position && ` ${position} ─`;
  const shown = fitted(title, width - end.length - 4).trimEnd();
  return (
    <Row>
      <Text dimColor>─ </Text>
      <Text bold>{shown}</Text>
      <Text dimColor>{` ${"─".repeat(Math.max(0, width - widthOf(shown) - end.length - 3))}${end}`}</Text>
    </Row>
  );
}

function TabBar({ current, width }: Wide & { current: Tab }): ReactElement {
  const isNarrow = width < tabs.join("").length + tabs.length * 4;
  return (
    <Row>
      {tabs.map((tab, at) =>
        tab === current ? (
          <Text key={tab} inverse>{`[${at + 1} ${tab}]`}</Text>
        ) : (
          <Text key={tab} dimColor>
            {isNarrow ? ` ${at + 1} ` : ` ${at + 1} ${tab} `}
          </Text>
        ),
      )}
    </Row>
  );
}

function Pane({ head, rows, height, width }: Wide & Picture["pane"]): ReactElement {
  const hasChoice = rows.some(({ isChosen }) => isChosen !== undefined);
  const marked = (text: string, isChosen?: boolean): string =>
    hasChoice ? mark(isChosen) + text.trimEnd() : text;
  const lines = Array.from({ length: height }, (_, at): Line => {
    const { text = "", tone, isChosen } = rows[at] ?? {};
    return { text: marked(text, isChosen), tone: isChosen ? "heading" : tone };
  });
  return <Rows lines={head ? [{ text: marked(head), tone: "quiet" }, ...lines] : lines} width={width} />;
}

function Hints({ left, right, width }: Wide & Picture["hints"]): ReactElement {
  const room = width - right.length - 2;
  const fitting = left.filter((_, at) => left.slice(0, at + 1).join("  ").length < room);
  return <Row inverse>{` ${fitted(fitting.join("  "), room)}${right} `}</Row>;
}
