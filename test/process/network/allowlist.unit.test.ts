import { expect, test } from "vitest";
import { parseConfig } from "../../../src/config/config.ts";
import { kindOfAddress } from "../../../src/process/network/addresses.ts";
import { admit } from "../../../src/process/network/allowlist.ts";
import { machineProxyFor } from "../../../src/process/network/dial.ts";
import { parseDestination, parseRule } from "../../../src/process/network/hosts.ts";
import { describeRefusals } from "../../../src/process/network/refusals.ts";
import { withProxyVariables } from "../../../src/process/network/variables.ts";
import { proxySettings } from "../../../src/process/proxy.ts";
import { NetworkComplaints } from "../../../src/verify/network-complaints.ts";

// Nothing in this file connects or resolves.

test.each([
  [
    "public",
    "203.0.113.7 172.15.255.255 172.32.0.0 100.128.0.0 2001:db8::1 ::ffff:203.0.113.7 64:ff9b::cb00:7107",
  ],
  ["private", "0.0.0.0 10.1.2.3 100.64.0.1 127.0.0.1 127.9.9.9 172.16.0.1 172.31.255.255 192.168.1.1"],
  ["private", "198.18.0.1 224.0.0.1 255.255.255.255 :: ::1 fd12::1 fec0::1 ff02::1"],
  ["private", "::ffff:10.0.0.1 ::ffff:7f00:1 64:ff9b::a00:1 198.51.100.9 2001:db8::9"],
  ["metadata", "169.254.169.254 169.254.170.2 168.63.129.16 100.100.100.200 192.0.0.192 fe80::1"],
  ["metadata", "fd00:ec2::254 fd20:ce::254 ::ffff:169.254.169.254 64:ff9b::a9fe:a9fe"],
])("%s: %s", (kind, addresses) => {
  for (const address of addresses.split(" "))
    expect([address, kindOfAddress(address, ["198.51.100.9", "2001:db8::9"])]).toEqual([address, kind]);
});

const names = {
  "db.example.com": ["10.0.0.5"],
  "both.example.com": ["10.0.0.5", "203.0.113.7"],
  "six.example.com": ["fd00::5"],
  "loop.example.com": ["127.0.0.1"],
  "cloud.example.com": ["169.254.169.254"],
};

/** The addresses that it may connect to, or the refusal; and whether a name was resolved. */
async function decide(entries: string, asked: string, isLearning = false) {
  let isResolved = false;
  const rules = entries.split(" ").flatMap((entry) => parseRule(entry) ?? []);
  const admission = await admit(
    parseDestination(asked),
    { rules, isLearning, ownAddresses: [] },
    async (name) => {
      isResolved = true;
      return names[name] ?? ["203.0.113.7"];
    },
  );
  const text = "refusal" in admission ? describeRefusals([admission.refusal]) : admission.addresses;
  return { text: text.join(" "), isResolved };
}

test.each([
  ["docs.example.com", "docs.example.com:443", "203.0.113.7"],
  ["Docs.Example.com.", "DOCS.example.com.:80", "203.0.113.7"],
  ["*.example.com", "a.b.example.com:443", "203.0.113.7"],
  ["*.example.com:8443", "a.example.com:8443", "203.0.113.7"],
  ["bücher.example", "xn--bcher-kva.example:443", "203.0.113.7"],
  ["*.example.com", "both.example.com:443", "203.0.113.7"],
  ["db.example.com 10.0.0.5", "db.example.com:443", "10.0.0.5"],
  ["six.example.com [fd00:0::5]", "six.example.com:443", "fd00::5"],
  ["loop.example.com:8080 localhost:8080", "loop.example.com:8080", "127.0.0.1"],
  ["127.0.0.1:8080", "localhost:8080", "127.0.0.1 ::1"],
])("%s allows %s", async (entries, asked, addresses) => {
  expect((await decide(entries, asked)).text).toBe(addresses);
});

test.each([
  ["docs.example.com", "docs.example.com:22", 'add "docs.example.com:22" to security.allow_hosts'],
  ["docs.example.com:8443", "docs.example.com:443", 'add "docs.example.com" to security.allow_hosts'],
  ["example.com", "docs.example.com:443", 'add "docs.example.com" to'],
  ["*.example.com", "example.com:443", 'add "example.com" to'],
  ["*.example.com", "badexample.com:443", 'add "badexample.com" to'],
  ["*.example.com", "a.example.com.other.test:443", 'add "a.example.com.other.test" to'],
  ["docs.example.com", "203.0.113.7:443", 'add "203.0.113.7" to'],
  ["localhost:8080", "0x7f.1:5432", "refused 127.0.0.1:5432. To allow it, add 5432 to security.local_ports."],
])("%s refuses %s, and does not resolve it", async (entries, asked, advice) => {
  expect(await decide(entries, asked)).toEqual({ text: expect.stringContaining(advice), isResolved: false });
});

test.each([
  ["*.example.com", "db.example.com:443", 'private address 10.0.0.5. To allow it, add "10.0.0.5" to'],
  ["db.example.com 10.0.0.5:8080", "db.example.com:443", 'add "10.0.0.5" to'],
  ["*.example.com", "six.example.com:443", 'add "[fd00::5]" to'],
  ["*.example.com", "cloud.example.com:80", "private address 169.254.169.254"],
  ["*.example.com:5432", "loop.example.com:5432", "add 5432 to security.local_ports"],
])("%s does not let %s lead to a private address", async (entries, asked, advice) => {
  expect((await decide(entries, asked)).text).toContain(advice);
});

test.each([
  ["any.example.com:8443", /^203.0.113.7$/],
  ["10.0.0.5:443", /^10.0.0.5$/],
  ["db.example.com:443", /private address/],
  ["169.254.169.254:80", /refused/],
  ["[::ffff:169.254.169.254]:80", /refused/],
  ["localhost:5432", /local_ports/],
  ["0.0.0.0:5432", /local_ports/],
])("the baseline asks for %s", async (asked, outcome) => {
  expect((await decide("", asked, true)).text).toMatch(outcome);
});

test.each([
  "a.example.com",
  "*.example.com:443",
  "a b:443",
  "u@a.example.com:443",
  "a:0",
  "a:65536",
  "a`b:443",
])("%s is no target", (asked) => expect(parseDestination(asked)).toBeUndefined());

test.each([
  [
    'allow_hosts = ["https://docs.example.com/a"]',
    'allow_hosts[0] must be a host and not a URL. Write "docs.example.com"',
  ],
  ['allow_hosts = ["*"]', 'set security.network = "open"'],
  ['allow_hosts = ["localhost"]', "List its ports in security.local_ports"],
  ['allow_hosts = ["127.0.0.1:80"]', "Move the service to a higher port"],
  ["local_ports = [80]", "Move the service to a higher port"],
  ...["", "a.*.com", "*example.com", "10.0.0.0/8", "*.10.0.0.1", "a.com:99999", "fd00::5", "a.com,b.com"].map(
    (entry) => [`allow_hosts = ["${entry}"]`, 'must be one host, such as "docs.example.com"'],
  ),
])("the config refuses %s", (line, fix) => {
  expect(() => parseConfig(`[security]\n${line}`, "config.toml")).toThrow(fix);
});

test.each([
  ['allow_hosts = ["example.com"]', true],
  ["local_ports = [5432]", true],
  ['network = "open"\nlocal_ports = [5432]', false],
  ['network = "allowlist"\nlocal_ports = [5432]', false],
  ["", false],
])("%j warns that the allowlist is off: %s", (lines, warns) => {
  const { warnings } = parseConfig(`[security]\n${lines}`, "config.toml");
  expect(warnings).toEqual(warns ? [expect.stringContaining('Add network = "allowlist"')] : []);
});

test.each([
  ["a.example.com:443", "", "proxy.test:3128"],
  ["a.example.com:443", "example.com", undefined],
  ["a.example.com:443", ".Example.com", undefined],
  ["a.example.com:443", "example.com:8443,ample.com", "proxy.test:3128"],
  ["a.example.com:8443", "example.com:8443", undefined],
  ["a.example.com:443", "*", undefined],
  ["localhost:8080", "", undefined],
])("%s with NO_PROXY=%s goes through %s", (asked, NO_PROXY, proxy) => {
  const settings = proxySettings({ HTTPS_PROXY: "proxy.test:3128", NO_PROXY });
  expect(machineProxyFor(parseDestination(asked), "https", settings)?.host).toBe(proxy);
});

test("a command does not see the machine's proxy, or its password", () => {
  const machine = "http://me:password@proxy.test";
  const given = {
    HTTPS_PROXY: machine,
    ALL_PROXY: machine,
    npm_config_https_proxy: machine,
    GOPROXY: "direct",
  };
  const env = withProxyVariables(given, 4000);
  expect(JSON.stringify(env)).not.toContain("proxy.test");
  expect(env).toMatchObject({ HTTPS_PROXY: "http://127.0.0.1:4000", GOPROXY: "direct" });
});

test.each(["", "[github]"])("an allowlist under the header %j is refused, and not left open", (header) => {
  expect(() => parseConfig(`${header}\nnetwork = "allowlist"`, "config.toml")).toThrow("under [security]");
});

test.each([
  ["Error: getaddrinfo EAI_AGAIN api.example.com", 'add "api.example.com" to security.allow_hosts'],
  ["Error: connect ECONNREFUSED ::1:5432", "add 5432 to security.local_ports"],
  ["Error: connect ENETUNREACH 203.0.113.7:8443 - Local (0.0.0.0:0)", 'add "203.0.113.7:8443" to'],
  ["curl: (6) Could not resolve host: api.example.com", 'add "api.example.com" to'],
  ["curl: (7) Failed to connect to localhost port 8080 after 0 ms", "add 8080 to"],
  ["dial tcp: lookup api.example.com on [::1]:53: read udp", 'add "api.example.com" to'],
  ["dial tcp [::1]:6379: connect: connection refused", "add 6379 to"],
  ['connection to server at "localhost" (::1), port 5432 failed: Connection refused', "add 5432 to"],
  ["java.net.UnknownHostException: api.example.com", 'add "api.example.com" to'],
  ["OSError: [Errno 101] Network is unreachable", "add its host to security.allow_hosts"],
  ["expected 2 to be 3", undefined],
])("a failure that says %s", (line, advice) => {
  const complaints = new NetworkComplaints();
  for (const piece of `before\n${line}\n${line}`.match(/.{1,7}/gs)) complaints.write(piece);
  expect(complaints.end()).toEqual(advice ? [expect.stringContaining(advice)] : []);
});
