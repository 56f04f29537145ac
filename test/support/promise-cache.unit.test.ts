import { expect, it } from "vitest";
import { PromiseCache } from "../../grader/support/promise-cache.ts";

it("does the work once for a key, and again after a failure", async () => {
  const cache = new PromiseCache();
  await expect(cache.get("a", () => Promise.reject(new Error("busy")))).rejects.toThrow("busy");
  expect([await cache.get("a", async () => 1), await cache.get("a", async () => 2)]).toEqual([1, 1]);
});

it("drops the value that was used longest ago", async () => {
  const dropped = [];
  const cache = new PromiseCache(2, (value) => dropped.push(value));
  for (const key of ["a", "b", "a", "c"]) await cache.get(key, async () => key);
  expect([dropped, await Promise.all(cache.values())]).toEqual([["b"], ["a", "c"]]);
});
