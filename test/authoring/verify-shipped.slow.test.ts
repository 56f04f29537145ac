import { afterAll, describe, expect, it } from "vitest";
import { openJuiz } from "../../grader/index.ts";
import { inRepository } from "../support/juiz.ts";

describe("the API", async () => {
  const api = await openJuiz({ problems: inRepository("problems"), sandbox: "preferred" });
  afterAll(() => api.close());

  it.each(["count-words", "exam-statistics"])(
    "verifies %s with no warning or wrong mutant",
    { timeout: 120_000 },
    async (id) => {
      const { findings } = await api.verify(id, { mutate: true });
      expect(findings.filter(({ level, check }) => level !== "ok" && check !== "inputs")).toEqual([]);
      expect(findings).toContainEqual({ check: "hints", level: "ok", message: expect.stringContaining("5 named") });
    },
  );
});
