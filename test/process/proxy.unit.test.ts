import { expect, test } from "vitest";
import { proxySettings, proxyVariablesForGit } from "../../src/process/proxy.ts";
import { createRedactor } from "../../src/process/redact.ts";

const local = "localhost,127.0.0.1,[::1]";

test.for([
  [{}, { httpProxy: "", httpsProxy: "" }],
  [{ HTTPS_PROXY: "http://a:1" }, { httpProxy: "", httpsProxy: "http://a:1", noProxy: local }],
  [{ https_proxy: "https://a", HTTPS_PROXY: "http://b" }, { httpsProxy: "https://a" }],
  [{ https_proxy: "", HTTPS_PROXY: "http://b" }, { httpsProxy: "http://b" }],
  [{ HTTP_PROXY: "a:3128" }, { httpProxy: "http://a:3128", httpsProxy: "http://a:3128" }],
  [{ NO_PROXY: "a.test, *.b.test" }, { noProxy: `a.test,.a.test,b.test,.b.test,${local}` }],
  [{ no_proxy: "a.test,*" }, { noProxy: "*" }],
])("%j is read as %j", ([env, settings]) => {
  expect(proxySettings(env)).toMatchObject(settings);
});

test("git is told the same, and nothing where there is no proxy", () => {
  expect(proxyVariablesForGit({ NO_PROXY: "a.test" })).toEqual({});
  expect(proxyVariablesForGit({ HTTP_PROXY: "http://a" })).toEqual({
    http_proxy: "http://a",
    https_proxy: "http://a",
    no_proxy: "localhost,127.0.0.1,::1",
  });
});

test("a proxy's password is redacted, and its host is not", () => {
  const env = {
    HTTPS_PROXY: "http://me:long-password@proxy.test:3128",
    http_proxy: "http://proxy.test:3128",
  };
  expect(createRedactor(env).redact(env.HTTPS_PROXY)).toBe("http://me:[redacted]@proxy.test:3128");
});
