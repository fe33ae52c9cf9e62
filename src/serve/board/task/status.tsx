import type { ComponentChildren, VNode } from "preact";
import { costText, durationText, tokensText } from "../../../history/figures.ts";
import type { Overview } from "../../../history/overview.ts";
import type { Approval } from "../../../task/documents/schemas.ts";
import { pageOf, type SyncedFacts } from "../../../task/synced/facts.ts";
import { Capped, Link, words } from "../parts.tsx";
import { toneOfRow } from "../state-badge.tsx";
import { Time } from "./clock.tsx";
import { Markdown } from "./markdown.tsx";
import { Progress } from "./progress.tsx";

function toneOfTask(overview: Overview): string {
  if (overview.verdict?.conclusion === "failure" && !overview.running) return "bad";
  return toneOfRow(overview);
}

/** Where the task stands, and what it has used. `children` are the things to do about it. */
export function Status({ overview, children }: { overview: Overview; children: ComponentChildren }): VNode {
  const { state, headline, reason, last_answer, questions, synced } = overview;
  const isShownInFull = state.name === "concerns" || questions.length > 0;
  return (
    <section class={`panel standing ${toneOfTask(overview)}`} aria-label="Status">
      <div>
        <h2>{headline}</h2>
        {reason && !isShownInFull && <p class="prose reason">{reason}</p>}
        {questions.map(({ by, text }, index) => (
          <div key={index} class="item question">
            <small class="quiet">{words(by)} asks</small>
            <Markdown text={text} />
          </div>
        ))}
        <Working overview={overview} />
        {last_answer && <LastAnswer answer={last_answer} />}
        {synced && <ReadOnly synced={synced} />}
        {children}
      </div>
      {overview.run && <Figures overview={overview} />}
    </section>
  );
}

function Working({ overview: { steps, working } }: { overview: Overview }): VNode {
  return (
    <Capped max={4}>
      {working.map((progress) => {
        const step = steps.find(({ id }) => id === progress.cut);
        return (
          <p key={progress.cut ?? progress.role} class="line working busy">
            <strong>{step?.title ?? words(progress.role ?? progress.cut ?? "")}</strong>
            <Progress work={step ?? { ...progress, status: "running" }} />
          </p>
        );
      })}
    </Capped>
  );
}

function LastAnswer({ answer: { gate, approved, comment, at } }: { answer: Approval }): VNode {
  const time = new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  return (
    <div class="item last-answer">
      <strong>
        The {gate === "merge" ? "change" : gate} was {approved ? "approved" : "rejected"}
      </strong>{" "}
      <small class="quiet time">{time}</small>
      {comment && <p class="prose">{comment}</p>}
    </div>
  );
}

function ReadOnly({ synced }: { synced: SyncedFacts }): VNode {
  const { issue, pull_request } = synced;
  const place = pull_request
    ? `pull request #${pull_request}`
    : issue
      ? `issue #${issue}`
      : "its pull request";
  const page = pageOf(synced);
  return (
    <p class="notice plain">
      Read-only: <code>vibe sync</code> fetched this copy. Steer it on GitHub, on{" "}
      {page ? <Link href={page}>{place}</Link> : place}.
    </p>
  );
}

function Figures({ overview: { cost, tokens, time, runs, budget } }: { overview: Overview }): VNode {
  const { limit_usd } = budget.cost;
  const { limit_ms } = budget.time;
  const { limit } = budget.tokens;
  return (
    <div class="spent">
      <dl class="figures">
        <Figure name="Cost" value={costText(cost)} />
        <Figure name="Tokens" value={tokensText(tokens)} />
        <Figure name="Active" value={<Time time={time} />} />
      </dl>
      {runs > 1 && <small class="quiet">Over {runs} runs</small>}
      {limit_usd !== null && <Budget used={costText(budget.cost.used)} limit={`$${limit_usd}`} />}
      {limit !== null && (
        <Budget
          used={tokensText(budget.tokens.used)}
          limit={`${tokensText({ amount: limit, complete: true })} tokens`}
        />
      )}
      {limit_ms !== null && <Budget used={<Time time={budget.time.used} />} limit={durationText(limit_ms)} />}
    </div>
  );
}

function Figure({ name, value }: { name: string; value: ComponentChildren }): VNode {
  return (
    <div>
      <dt class="quiet">{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}

function Budget({ used, limit }: { used: ComponentChildren; limit: string }): VNode {
  return (
    <small class="quiet">
      This run's budget: {used} of {limit}
    </small>
  );
}
