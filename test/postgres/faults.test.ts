import { expect, it } from "vitest";
import { hasPostgres, PASSWORD } from "../support/cluster.ts";
import { faultRun } from "../support/fault-run.ts";
import { describeNeeding } from "../support/needs.ts";
import { SANDBOX_FLAGS } from "../support/served.ts";

describeNeeding("PostgreSQL", hasPostgres, "under faults", () => {
  it("every acknowledged submission ends with one result, and the survivors go on", { timeout: 300_000 }, async () => {
    const { lines, takenUp, ...run } = await faultRun(30, SANDBOX_FLAGS);
    expect(run.acknowledged).toBeGreaterThanOrEqual(30);
    expect(run).toMatchObject({ amiss: 0, keptTwice: 0, lateWasKept: false, exits: [0, 0, 0] });
    expect(run.statuses).toEqual([0, 202, 503]);
    expect(lines.filter((line) => !line.startsWith("{") || line.includes(PASSWORD))).toEqual([]);
  });
});
