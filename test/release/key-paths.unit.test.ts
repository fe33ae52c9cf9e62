import { expect, test } from "vitest";
import { keyPaths, lostPaths } from "./support/key-paths.ts";

test.for([
  [{ a: 1 }, { a: 2, b: 3 }, []],
  [{ a: null, b: [] }, { a: "x", b: [{ c: 1 }] }, []],
  [{ a: null }, { ab: null }, [".a"]],
  [{ a: 1 }, { a: "1" }, [".a:number"]],
  [{ a: [{ b: 1 }, { c: 1 }] }, { a: [{ b: 1 }] }, [".a[].c:number"]],
  [{ event: { type: "x" } }, { event: { type: "y" } }, [".event(x).type:string"]],
])("from %j to %j loses %j", ([released, today, lost]) => {
  expect(lostPaths(keyPaths(released), keyPaths(today))).toEqual(lost);
});
