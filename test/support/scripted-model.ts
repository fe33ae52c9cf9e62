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
  /** The names of the tools that the CLI offers. */
  tools: string[];
}

export type Move =
  | { shell: string }
  | { write: { path: string; content: string } }
  | { edit: { path: string; from: string; to: string } }
  | { tool: string; input: object }
  | { text: string }
  | { status: number; message?: string; type?: string; code?: string; retryAfter?: number };

const USAGE = {
  input_tokens: 1000,
  output_tokens: 50,
  total_tokens: 1050,
  promptTokenCount: 1000,
  candidatesTokenCount: 50,
  totalTokenCount: 1050,
};

function textOf({ content }: ChatMessage): string {
  return Array.isArray(content) ? content.map((part) => part.text ?? "").join("\n") : (content ?? "");
}

function conversationOf({ messages, model, tools = [] }: ChatCompletionRequest): Conversation {
  const saidBy = (role: string) => messages.filter((message) => message.role === role).map(textOf);
  const results = saidBy("tool");
  return {
    prompt: saidBy("user").join("\n"),
    turn: results.length,
    results,
    system: saidBy("system").join("\n"),
    model,
    tools: tools.map((tool) => tool.function.name),
  };
}

function call(name: string, input: object): FixtureResponse {
  return { toolCalls: [{ name, arguments: JSON.stringify(input) }], usage: USAGE };
}

/** Codex takes this command for a call of its own file tool. */
function patchCommand(move: Extract<Move, { write: object } | { edit: object }>): string {
  const marked = (sign: string, text: string) => text.replace(/\n$/, "").replace(/^/gm, sign);
  const change =
    "write" in move
      ? `Add File: ${move.write.path}\n${marked("+", move.write.content)}`
      : `Update File: ${move.edit.path}\n@@\n${marked("-", move.edit.from)}\n${marked("+", move.edit.to)}`;
  return `apply_patch <<'PATCH'\n*** Begin Patch\n*** ${change}\n*** End Patch\nPATCH`;
}

/** For copilot and opencode. */
function acpCall(
  move: Extract<Move, { shell: string } | { write: object } | { edit: object }>,
  isCopilot: boolean,
): FixtureResponse {
  if ("shell" in move) return call("bash", { command: move.shell, description: "Run it." });
  if ("write" in move) {
    const { path, content } = move.write;
    return isCopilot
      ? call("create", { path, file_text: content })
      : call("write", { filePath: path, content });
  }
  const { path, from, to } = move.edit;
  return call(
    "edit",
    isCopilot ? { path, old_str: from, new_str: to } : { filePath: path, oldString: from, newString: to },
  );
}

function responseTo(move: Move, tools: string[]): FixtureResponse {
  if ("status" in move) {
    const { status, code, retryAfter, message = "Refused by the script" } = move;
    const type = move.type ?? (status === 401 ? "authentication_error" : "api_error");
    return { status, retryAfter, error: { type, code, message } };
  }
  if ("tool" in move) return call(move.tool, move.input);
  if ("text" in move) return { content: move.text, usage: USAGE };
  if (tools.includes("bash")) return acpCall(move, tools.includes("read_bash"));
  const isClaude = tools.includes("Bash");
  if (!isClaude && !tools.includes("run_shell_command"))
    return call("exec_command", { cmd: "shell" in move ? move.shell : patchCommand(move) });
  if ("shell" in move) return call(isClaude ? "Bash" : "run_shell_command", { command: move.shell });
  if ("edit" in move) {
    const edit = { file_path: move.edit.path, old_string: move.edit.from, new_string: move.edit.to };
    return isClaude ? call("Edit", edit) : call("replace", { ...edit, instruction: "Replace it." });
  }
  return call(isClaude ? "Write" : "write_file", { file_path: move.write.path, content: move.write.content });
}

/** A model on loopback for the real agents. `script` chooses each of its moves. */
export async function startScriptedModel(script: (conversation: Conversation) => Move | Promise<Move>) {
  const requests: Conversation[] = [];
  const server = new LLMock({ host: "127.0.0.1", port: 0, chunkSize: 2 ** 16 });
  server.addFixture({
    match: { predicate: () => true },
    async response(request) {
      const conversation = conversationOf(request);
      requests.push(conversation);
      return responseTo(await script(conversation), conversation.tools);
    },
  });
  // The mock's own form of a request leaves out such settings as effort.
  const bodies: string[] = [];
  server.mount("", {
    async handleRequest(request) {
      const chunks: Buffer[] = [];
      // Unlike `on`, this does not start the flow before the mock listens.
      request.prependListener("data", (chunk) => chunks.push(Buffer.from(chunk)));
      request.on("end", () => bodies.push(Buffer.concat(chunks).toString()));
      return false;
    },
  });
  const url = await server.start();
  const env = {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "scripted-anthropic-key",
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: "scripted-openai-key",
    GOOGLE_GEMINI_BASE_URL: url,
    GEMINI_API_KEY: "scripted-gemini-key",
  };
  return { url, env, requests, bodies, close: () => server.stop() };
}
