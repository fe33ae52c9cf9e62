import { LLMock } from "@copilotkit/aimock";
import { onTestFinished } from "vitest";

/** Codex wants a tool's server in a `namespace` key, which the mock cannot send, so it is put in on the way. */
export async function modelThatCallsEcho(agent: string) {
  const mock = new LLMock({ host: "127.0.0.1", port: 0 });
  const results: string[] = [];
  const bodies: string[] = [];
  mock.addFixture({
    match: { predicate: () => true },
    response({ messages }) {
      const result = messages.find(({ role }) => role === "tool");
      if (result) results.push(JSON.stringify(result.content));
      const name = agent === "claude" ? "mcp__parrot__echo" : "echo";
      return result ? { content: "Finished." } : { toolCalls: [{ name, arguments: '{"word":"hello"}' }] };
    },
  });
  mock.mount("", {
    async handleRequest(request, response) {
      const chunks: Buffer[] = [];
      request.prependListener("data", (chunk) => chunks.push(Buffer.from(chunk)));
      request.on("end", () => bodies.push(Buffer.concat(chunks).toString()));
      const write = response.write.bind(response);
      response.write = (chunk) =>
        write(`${chunk}`.replaceAll('"name":"echo"', '$&,"namespace":"mcp__parrot"'));
      return false;
    },
  });
  const url = await mock.start();
  onTestFinished(() => mock.stop());
  const env = {
    ANTHROPIC_BASE_URL: url,
    ANTHROPIC_API_KEY: "scripted-anthropic-key",
    OPENAI_BASE_URL: `${url}/v1`,
    OPENAI_API_KEY: "scripted-openai-key",
  };
  return { env, results, bodies };
}
