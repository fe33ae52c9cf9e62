import {
  type ChatCompletionRequest,
  type ChatMessage,
  type FixtureResponse,
  LLMock,
} from "@copilotkit/aimock";

export interface Conversation {
  /** All that the user said, with what the CLI adds to it. */
  prompt: string;
  /** How many rounds of tool calls there have been. */
  turn: number;
  /** What the tools returned so far. */
  results: string[];
  system: string;
  model: string;
}

export type Move =
  { shell: string } | { write: { path: string; content: string } } | { text: string } | { status: number };

const USAGE = { input_tokens: 1000, output_tokens: 50, total_tokens: 1050 };

function textOf({ content }: ChatMessage): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? "");
}

function conversationOf({ messages, model }: ChatCompletionRequest): Conversation {
  const saidBy = (role: string) => messages.filter((message) => message.role === role).map(textOf);
  const results = saidBy("tool");
  return {
    prompt: saidBy("user").join("\n"),
    turn: results.length,
    results,
    system: saidBy("system").join("\n"),
    model,
  };
}

function call(name: string, input: object): FixtureResponse {
  return { toolCalls: [{ name, arguments: JSON.stringify(input) }], usage: USAGE };
}

/** Codex takes this command for a call of its own file tool. */
function patchCommand({ path, content }: { path: string; content: string }): string {
  const added = content.replace(/\n$/, "").replace(/^/gm, "+");
  return `apply_patch <<'PATCH'\n*** Begin Patch\n*** Add File: ${path}\n${added}\n*** End Patch\nPATCH`;
}

function responseTo(move: Move, isClaude: boolean): FixtureResponse {
  if ("status" in move) {
    const type = move.status === 401 ? "authentication_error" : "api_error";
    return { status: move.status, error: { type, message: "Refused by the script" } };
  }
  if ("text" in move) return { content: move.text, usage: USAGE };
  if (!isClaude)
    return call("exec_command", { cmd: "shell" in move ? move.shell : patchCommand(move.write) });
  if ("shell" in move) return call("Bash", { command: move.shell });
  return call("Write", { file_path: move.write.path, content: move.write.content });
}

/** A model on loopback for the real `claude` and `codex`. `script` chooses each of its moves. */
export async function startScriptedModel(script: (conversation: Conversation) => Move | Promise<Move>) {
  const requests: Conversation[] = [];
  const server = new LLMock({ host: "127.0.0.1", port: 0, chunkSize: 2 ** 16 });
  server.addFixture({
    match: { predicate: () => true },
    async response(request) {
      const conversation = conversationOf(request);
      requests.push(conversation);
      const isClaude = request.tools?.some((tool) => tool.function.name === "Bash") ?? false;
      return responseTo(await script(conversation), isClaude);
    },
  });
  const url = await server.start();
  const env = {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "scripted-anthropic-key",
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: "scripted-openai-key",
  };
  return { url, env, requests, close: () => server.stop() };
}
