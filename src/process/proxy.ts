import type { Environment, ProxySettings } from "./command.ts";

/** A proxy on another machine would take these for itself. */
const thisMachine = ["localhost", "127.0.0.1", "[::1]"];

/** As curl, and so git, reads them: lower case first, `http://` by default, and a domain with its subdomains. */
export function proxySettings(env: Environment): ProxySettings {
  const read = (name: string): string => (env[name] || env[name.toUpperCase()] || "").trim();
  const address = (name: string): string => read(name).replace(/^(?!\w+:\/\/|$)/, "http://");
  const hosts = read("no_proxy")
    .split(/[,\s]+/)
    .filter(Boolean);
  const domains = hosts.map((host) => host.replace(/^\*?\./, "")).flatMap((host) => [host, `.${host}`]);
  return {
    httpProxy: address("http_proxy"),
    httpsProxy: address("https_proxy") || address("http_proxy"),
    noProxy: hosts.includes("*") ? "*" : [...domains, ...thisMachine].join(","),
  };
}

/** What makes git go the same way. Left alone, it ignores `HTTP_PROXY`, and sends even localhost there. */
export function proxyVariablesForGit(env: Environment): Environment {
  const { httpProxy, httpsProxy, noProxy } = proxySettings(env);
  if (!httpsProxy) return {};
  return { http_proxy: httpProxy, https_proxy: httpsProxy, no_proxy: noProxy.replace("[::1]", "::1") };
}

/** The passwords in the proxies' addresses. */
export function proxyPasswords(env: Environment): string[] {
  return Object.entries(env)
    .filter(([name]) => /^(https?|all)_proxy$/i.test(name))
    .flatMap(([, address = ""]) => /^(?:\w+:\/\/)?[^:/@]*:(?!\/\/)(.+)@/.exec(address)?.[1] ?? []);
}
