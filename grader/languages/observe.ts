import { constants } from "node:os";
import type { Measurement } from "../sandbox/sandbox.ts";
import type { Build } from "./build.ts";
import type { Abrupt, Observation, RunEvent } from "./observation.ts";
import { parseReply } from "./protocol.ts";

const OUT_OF_MEMORY =
  /out of memory|allocation failed|std::bad_alloc|invalid (array|table) (length|size)|invalid size error/i;
const LIMITS = {
  cpu: "time",
  idle: "idle",
  memory: "memory",
  output: "output",
  reply: "answer",
  files: "output",
} as const;

export function observe(
  measurement: Measurement,
  during: Observation["during"],
  build: Build,
  timeMs: number,
): Observation {
  const { stdout, cpuMs, idleMs, memoryKb } = measurement;
  return {
    during,
    event: eventOf(measurement, build, timeMs),
    printed: stdout,
    cpuMs,
    spentMs: cpuMs + idleMs,
    memoryKb,
  };
}

/** A whole program that ends with status 0 has returned nothing, and its answer is what it printed. */
export function observeRun(measurement: Measurement, build: Build, timeMs: number): Observation {
  const { ending, status, reply, cpuMs } = measurement;
  const stderr = build.ownStderr?.(measurement.stderr) ?? measurement.stderr;
  const observation = { ...observe(measurement, "call", build, timeMs), stderr };
  if (ending !== "exited") return observation;
  if (cpuMs > timeMs) return { ...observation, event: { kind: "limit", limit: "time", nearMiss: true } };
  if (status === 0) return { ...observation, event: { kind: "returned", value: null, changed: {} } };
  const reported = eventOf({ ...measurement, ending: "replied" }, build, timeMs);
  return reply && (reported.kind === "raised" || reported.kind === "limit")
    ? { ...observation, event: reported }
    : observation;
}

function eventOf({ ending, status, cpuMs, reply, stderr }: Measurement, build: Build, timeMs: number): RunEvent {
  const diagnosed = (event: Abrupt): RunEvent => build.diagnose?.(event, stderr) ?? event;
  if (ending === "exited") return diagnosed({ kind: "exited", status });
  if (ending === "signalled") {
    return OUT_OF_MEMORY.test(stderr)
      ? { kind: "limit", limit: "memory" }
      : diagnosed({ kind: "signalled", signal: signalName(status) });
  }
  if (ending !== "replied") return { kind: "limit", limit: LIMITS[ending] };
  if (cpuMs > timeMs) return { kind: "limit", limit: "time", nearMiss: true };
  const parsed = parseReply(reply);
  if (parsed.kind !== "raised") return parsed;
  const { names, message, frames, cause } = parsed.raised;
  if (cause === "memory") return { kind: "limit", limit: "memory" };
  const located = frames.flatMap(([line, column, name]) => {
    const location = build.locate(line, column);
    return location ? [{ ...location, name }] : [];
  });
  return { kind: "raised", names, message, frames: located, wrongArity: cause === "arity", changed: parsed.changed };
}

function signalName(number: number): string {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? `signal ${number}`;
}
