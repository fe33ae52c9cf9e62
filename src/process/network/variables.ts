import type { Environment } from "../command.ts";

/** Each would send a tool to the machine's own proxy, which a command cannot reach, or past Vibe's. */
const proxyVariable = /^(npm_config_|yarn_|cargo_|pip_)?(https?[_-]|all_|ftp_|no_?)?proxy$/i;

/** Points tools at the proxy. Loopback is left out, so that a test reaches the servers that it starts. */
export function withProxyVariables(env: Environment, port: number): Environment {
  const url = `http://127.0.0.1:${port}`;
  const direct = "localhost,127.0.0.1,::1,0.0.0.0";
  // The JVM reads no proxy variable.
  const properties = ["http", "https"]
    .map((scheme) => `-D${scheme}.proxyHost=127.0.0.1 -D${scheme}.proxyPort=${port}`)
    .join(" ");
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !proxyVariable.test(name))),
    ...{ http_proxy: url, https_proxy: url, no_proxy: direct },
    ...{ HTTP_PROXY: url, HTTPS_PROXY: url, NO_PROXY: direct },
    ...{ YARN_HTTP_PROXY: url, YARN_HTTPS_PROXY: url },
    GRADLE_OPTS: `${env.GRADLE_OPTS ?? ""} ${properties}`.trim(),
    MAVEN_OPTS:
      `${env.MAVEN_OPTS ?? ""} ${properties} -Daether.connector.http.useSystemProperties=true`.trim(),
  };
}
