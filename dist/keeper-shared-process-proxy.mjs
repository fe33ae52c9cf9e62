import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);

// src/process/proxy.ts
var thisMachine = ["localhost", "127.0.0.1", "[::1]"];
function proxySettings(env) {
  const read = (name) => (env[name] || env[name.toUpperCase()] || "").trim();
  const address = (name) => read(name).replace(/^(?!\w+:\/\/|$)/, "http://");
  const hosts = read("no_proxy").split(/[,\s]+/).filter(Boolean);
  const domains = hosts.map((host) => host.replace(/^\*?\./, "")).flatMap((host) => [host, `.${host}`]);
  return {
    httpProxy: address("http_proxy"),
    httpsProxy: address("https_proxy") || address("http_proxy"),
    noProxy: hosts.includes("*") ? "*" : [...domains, ...thisMachine].join(",")
  };
}
function proxyPasswords(env) {
  return Object.entries(env).filter(([name]) => /^(https?|all)_proxy$/i.test(name)).flatMap(([, address = ""]) => /^(?:\w+:\/\/)?[^:/@]*:(?!\/\/)(.+)@/.exec(address)?.[1] ?? []);
}

export {
  proxySettings,
  proxyPasswords
};
