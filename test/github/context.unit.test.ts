import { expect, test } from "vitest";
import { decideRequests } from "../../src/github/commands/decide.ts";
import { isAttachment, isAttachmentStore, signedAddressIn } from "../../src/github/context/addresses.ts";
import { referencesIn } from "../../src/github/context/references.ts";
import { commandIn } from "../../src/github/intake/text/command.ts";
import { visibleText } from "../../src/github/intake/text/visible-text.ts";
import { leftOutNotice } from "../../src/github/pages/left-out.ts";
import { states } from "../../src/task/state/state.ts";
import { view } from "./view.ts";

// Nothing here makes a request: these are tables of addresses.
const id = "880fbe21-506b-458b-8be6-71ac826d92f5";
const cloud = { serverUrl: "https://github.com", owner: "o", repo: "r" };
const server = { ...cloud, serverUrl: "https://git.example.test" };
const kindOf = (address: string, site) =>
  isAttachment(new URL(address), site)
    ? "attachment"
    : isAttachmentStore(new URL(address), site)
      ? "store"
      : "other";

test.each([
  [`https://github.com/user-attachments/assets/${id}`, "attachment", "other"],
  ["https://github.com/user-attachments/files/1/a.log", "attachment", "other"],
  [`https://github.com/O/R/assets/1/${id}`, "attachment", "other"],
  ["https://github.com/o/r/files/1/a.log", "attachment", "other"],
  ["https://user-images.githubusercontent.com/1/2.png", "attachment", "other"],
  ["https://github-production-user-asset-6210df.s3.amazonaws.com/1/2.png?a", "store", "other"],
  ["https://objects.githubusercontent.com/github-production-repository-file-5c1aeb/1/2", "store", "other"],
  [`https://git.example.test/user-attachments/assets/${id}`, "other", "attachment"],
  [`https://git.example.test/storage/user/1/files/${id}`, "other", "attachment"],
  [`https://media.git.example.test/user/1/files/${id}`, "other", "attachment"],
  ["https://media.git.example.test/repositories/1/files/2?token=a", "other", "store"],
  ["https://github.com/o/r2/files/1/a.log", "other", "other"],
  ["https://github.com/o/r/raw/main/a.log", "other", "other"],
  ["https://github.com/user-attachments/files/1/../../../settings", "other", "other"],
  ["https://github.com/user-attachments/files/1/..%2F..%2Fsettings", "other", "other"],
  ["http://github.com/user-attachments/files/1/a.log", "other", "other"],
  ["https://github.com:8443/user-attachments/files/1/a.log", "other", "other"],
  ["https://a@github.com/user-attachments/files/1/a.log", "other", "other"],
  ["https://github.com.example.test/user-attachments/files/1/a.log", "other", "other"],
  ["https://raw.githubusercontent.com/o/r/main/a.log", "other", "other"],
  ["https://github-production-user-asset-000000.s3.amazonaws.com/1", "other", "other"],
  ["https://git.example.test/api/v3/user", "other", "other"],
])("%s is %s on github.com, and %s on an Enterprise Server", (address, ...kinds) => {
  expect([kindOf(address, cloud), kindOf(address, server)]).toEqual(kinds);
});

test("a signed address counts only for its own image, and on GitHub's own host", () => {
  const signed = `https://private-user-images.githubusercontent.com/1/2-${id}.png?jwt=a`;
  const html = [`https://example.test/${id}.png?jwt=a`, signed.replace("880f", "0000"), signed]
    .map((url) => `<img src="${url}">`)
    .join("");
  expect(signedAddressIn(html, `https://github.com/user-attachments/assets/${id}`, cloud)?.href).toBe(signed);
});

const file = "https://github.com/user-attachments/files/1/a.log";
test.each([
  ["#1, (GH-2) O/r#3 https://github.com/o/r/issues/4. #1", { issues: [1, 2, 3, 4] }],
  ["a/b#1 https://github.com/a/b/issues/2", { foreign: ["a/b#1", "a/b#2"] }],
  ["https://github.com/o/r/issues/4#issuecomment-5", { comments: [5] }],
  [`[a.log](${file})`, { attachments: [file] }],
  [`<img width="1" alt="a" src="${file}" />`, { attachments: [file] }],
  [`See ${file}.`, { attachments: [file] }],
  [`[a][b]\n\n[b]: ${file}`, { attachments: [file] }],
  ["`#1` &#35; #1a #0 a#1 https://example.test/#1\n\n    #2", {}],
  [`a <!-- #1 ${file} --> [](${file}) <a href="${file}"></a> <i src="${file}">\n\n[b]: ${file}`, {}],
])("%j points to %j", (text, found) => {
  const none = { attachments: [], issues: [], comments: [], foreign: [] };
  expect(referencesIn(visibleText(text), cloud)).toEqual({ ...none, ...found });
});

test.each(Object.keys(states).filter((name) => name !== "running"))(
  "in the state %s, the command that lets something in is accepted",
  (name) => {
    const notice = leftOutNotice([{ kind: "issue", reference: "#7", reason: "Why", remedy: "name" }], name);
    const request = commandIn(/`(\/vibe .+)`/.exec(notice)[1]);
    const situation = { view: view({ state: { name, gate: "plan" } }), isIssueOpen: true, isPublished: true };
    expect(decideRequests([request], situation).accepted).toEqual([
      { kind: expect.any(String), text: "See #7" },
    ]);
  },
);
