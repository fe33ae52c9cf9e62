import { expect, test } from "vitest";
import { isUserError, messageOf, withPath } from "../../src/errors.ts";
import { decodeUtf8 } from "../../src/files/utf8.ts";
import { explain, isDefect } from "../../src/github/api/errors.ts";

const systemError = (code, syscall, more = {}) =>
  Object.assign(new Error(`${code}: raw`), { code, syscall, ...more });

test.each([
  ["EROFS", "mkdir", { path: "/h" }, /^Cannot create \/h: the file system is read-only.\n.*VIBECRAFTED_HOME/],
  ["EACCES", "open", { path: "/h" }, /^Cannot open \/h: permission is denied.\nCheck the owner/],
  ["ENOTDIR", "scandir", { path: "/h" }, /^Cannot read \/h: there is a file where a folder should be.\nMove/],
  ["ENOSPC", "copyfile", { path: "/a", dest: "/b" }, /^Cannot write \/b from \/a: the disk is full.\nFree/],
  ["ENOSPC", "write", {}, /^Cannot write a file: the disk is full.\nFree/],
  ["ENOSPC", "watch", { path: "/h" }, /^Cannot watch \/h: too many files are being watched.\n.*inotify/],
  ["ESTALE", "unlink", { path: "/h" }, /^Cannot remove \/h: the system answered ESTALE.\nCheck/],
])("%s from %s reaches every host as a message", (code, syscall, more, message) => {
  const error = systemError(code, syscall, more);
  expect([isUserError(error), isDefect(error)]).toEqual([true, false]);
  expect(explain(error)).toMatch(message);
});

test.each([
  ["EACCES", "listen"],
  ["EPERM", "kill"],
  ["ENOENT", "spawn git"],
  ["ECONNRESET", "read"],
  ["EPIPE", "write"],
])("%s from %s is no fault of the file system", (code, syscall) => {
  const error = systemError(code, syscall);
  expect([isUserError(error), messageOf(error)]).toEqual([false, `${code}: raw`]);
});

test("a fault gets a path only where it has none", () => {
  expect(messageOf(withPath(systemError("ENOSPC", "write"), "/given"))).toContain("/given");
  expect(messageOf(withPath(systemError("ENOSPC", "open", { path: "/own" }), "/given"))).toContain("/own");
});

test("text is UTF-8, with or without a byte order mark, or is refused by name", () => {
  expect(decodeUtf8(Buffer.from("\uFEFFcafé \uFFFD"), "brief.md")).toBe("café \uFFFD");
  for (const bytes of [Buffer.from("café", "latin1"), Buffer.from("\uFEFFcafe", "utf16le")])
    expect(() => decodeUtf8(bytes, "brief.md")).toThrow("brief.md is not UTF-8 text.\nSave it as UTF-8");
});
