import {
  type ClientContext,
  client,
  methods,
  type NewSessionResponse,
  PROTOCOL_VERSION,
  type PromptResponse,
  type RequestPermissionRequest,
  type RequestPermissionResponse,
  type SessionConfigOption,
  type SetSessionConfigOptionRequest,
  type Stream,
} from "@agentclientprotocol/sdk";
import type { ClientJob, Print } from "./messages.ts";
import { followToolCalls } from "./tool-calls.ts";

/** The nearest levels, for an agent that lacks Vibe's lowest or highest. */
const EFFORT_NAMES = new Map([
  ["off", ["off", "none", "minimal", "low"]],
  ["max", ["max", "xhigh", "high"]],
]);
const MOST_CHOICES_SHOWN = 30;

/** The sandbox is the boundary. A grant for good could be saved in the user's settings, so it comes second. */
function permit({ options }: RequestPermissionRequest): RequestPermissionResponse {
  const option =
    options.find(({ kind }) => kind === "allow_once") ?? options.find(({ kind }) => kind === "allow_always");
  return { outcome: option ? { outcome: "selected", optionId: option.optionId } : { outcome: "cancelled" } };
}

function valuesOf(option: SessionConfigOption): string[] {
  if (option.type !== "select") return [];
  return option.options
    .flatMap((entry) => ("options" in entry ? entry.options : [entry]))
    .map(({ value }) => value);
}

/** Returns the model that the session then uses, if it says. */
async function chooseSettings(
  agent: ClientContext,
  { sessionId, configOptions }: NewSessionResponse,
  { model, effort }: ClientJob,
): Promise<string | undefined> {
  let options = configOptions ?? [];
  const optionFor = (category: string): SessionConfigOption | undefined =>
    options.find((option) => option.category === category);

  async function choose(category: string, setting: string, names: string[]): Promise<void> {
    const option = optionFor(category);
    if (!option) return;
    const values = valuesOf(option);
    const value = names.find((name) => values.includes(name));
    if (value === undefined) {
      const choices = values.slice(0, MOST_CHOICES_SHOWN).join(", ");
      throw new Error(
        `The agent has no ${setting} "${names[0]}". Use one that it offers, such as ${choices}.`,
      );
    }
    const request: SetSessionConfigOptionRequest = { sessionId, configId: option.id, value };
    options = (await agent.request(methods.agent.session.setConfigOption, request)).configOptions;
  }
  // The levels of effort depend on the model.
  if (model) await choose("model", "model", [model]);
  if (effort) await choose("thought_level", "effort", EFFORT_NAMES.get(effort) ?? [effort]);
  return optionFor("model")?.currentValue.toString();
}

/** One prompt in a new session. The agent is offered neither files nor terminals, and so uses its own. */
export function runSession(
  stream: Stream,
  job: ClientJob,
  { print, onReady }: { print: Print; onReady: () => Promise<void> },
): Promise<PromptResponse> {
  const toolCalled = followToolCalls(print);
  return client({ name: "vibe-dispatch" })
    .onRequest(methods.client.session.requestPermission, ({ params }) => {
      toolCalled(params.toolCall);
      return permit(params);
    })
    .onNotification(methods.client.session.update, ({ params: { update } }) => {
      if (update.sessionUpdate === "tool_call" || update.sessionUpdate === "tool_call_update")
        toolCalled(update);
      else if (update.sessionUpdate === "agent_message_chunk" && update.content.type === "text")
        print({ type: "text", text: update.content.text });
      else if (update.sessionUpdate === "usage_update" && update.cost?.currency === "USD")
        print({ type: "cost", usd: update.cost.amount });
    })
    .connectWith(stream, async (agent) => {
      const { protocolVersion, agentCapabilities } = await agent.request(methods.agent.initialize, {
        protocolVersion: PROTOCOL_VERSION,
        clientCapabilities: {},
      });
      if (protocolVersion !== PROTOCOL_VERSION) {
        throw new Error(
          `The agent speaks version ${protocolVersion} of the Agent Client Protocol. Use a release that speaks ${PROTOCOL_VERSION}.`,
        );
      }
      await onReady();
      const takesHttp = agentCapabilities?.mcpCapabilities?.http === true;
      const mcpServers = job.servers.filter((server) => takesHttp || "command" in server);
      const session = await agent.request(methods.agent.session.new, { cwd: process.cwd(), mcpServers });
      const model = await chooseSettings(agent, session, job);
      if (model) print({ type: "model", model });
      return agent.request(methods.agent.session.prompt, {
        sessionId: session.sessionId,
        prompt: [{ type: "text", text: job.prompt }],
      });
    });
}
