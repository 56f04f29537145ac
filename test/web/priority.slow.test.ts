import { existsSync, readFileSync } from "node:fs";
import { expect, it, vi } from "vitest";
import { descendants } from "../sandbox/processes.ts";
import { describeNeeding } from "../support/needs.ts";
import { folderWith } from "../support/scratch.ts";
import { serve } from "../support/served.ts";
import { problemFiles } from "../support/web.ts";

const PATIENT = { timeout: 90_000, interval: 50 };
const sessionNiceness = (pid) => Number(/nice (-?\d+)/.exec(readFileSync(`/proc/${pid}/autogroup`, "utf8"))[1]);

describeNeeding("a kernel with autogroups", existsSync("/proc/self/autogroup"), "a server", () => {
  it("keeps judging behind pages, in every process of the worker", async () => {
    const { events } = await serve(folderWith(), folderWith(problemFiles("double")), ["--jobs", "1"]);
    const { pid } = await vi.waitUntil(() => events.find(({ event }) => event === "working"), PATIENT);
    await vi.waitFor(() => {
      for (const one of [pid, ...descendants(pid)]) expect(sessionNiceness(one)).toBeGreaterThanOrEqual(10);
    }, PATIENT);
  });
});
