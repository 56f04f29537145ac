import { constants } from "node:os";
import type { Measurement } from "../sandbox/sandbox.ts";
import type { Build } from "./build.ts";
import type { Abrupt, Observation, RunEvent } from "./observation.ts";
import { parseReply } from "./protocol.ts";

const LIMITS = {
  cpu: "time",
  idle: "idle",
  memory: "memory",
  output: "output",
  reply: "answer",
  files: "files",
} as const;

export async function observe(
  measurement: Measurement,
  during: Observation["during"],
  build: Build,
  timeMs: number,
): Promise<Observation> {
  const { stdout, cpuMs, idleMs, memoryKb } = measurement;
  return {
    during,
    event: await eventOf(measurement, build, timeMs),
    printed: stdout,
    cpuMs,
    spentMs: cpuMs + idleMs,
    memoryKb,
  };
}

/** A whole program that ends with status 0 has returned nothing, and its answer is what it printed. */
export async function observeRun(measurement: Measurement, build: Build, timeMs: number): Promise<Observation> {
  const { ending, status, reply, cpuMs } = measurement;
  const stderr = build.ownStderr?.(measurement.stderr) ?? measurement.stderr;
  const observation = { ...(await observe(measurement, "call", build, timeMs)), stderr };
  if (ending !== "exited") return observation;
  if (cpuMs > timeMs) return { ...observation, event: { kind: "limit", limit: "time", nearMiss: true } };
  if (status === 0) return { ...observation, event: { kind: "returned", value: null, changed: {} } };
  const reported = await eventOf({ ...measurement, ending: "replied" }, build, timeMs);
  return reply && (reported.kind === "raised" || reported.kind === "limit")
    ? { ...observation, event: reported }
    : observation;
}

async function eventOf(
  { ending, status, cpuMs, reply, stderr }: Measurement,
  build: Build,
  timeMs: number,
): Promise<RunEvent> {
  const diagnosed = async (event: Abrupt): Promise<RunEvent> => build.diagnose?.(event, stderr) ?? event;
  if (ending === "exited") return diagnosed({ kind: "exited", status });
  if (ending === "signalled") {
    return build.outOfMemory?.test(stderr)
      ? { kind: "limit", limit: "memory" }
      : diagnosed({ kind: "signalled", signal: signalName(status) });
  }
  if (ending !== "replied") return { kind: "limit", limit: LIMITS[ending] };
  if (cpuMs > timeMs) return { kind: "limit", limit: "time", nearMiss: true };
  const parsed = parseReply(reply);
  if (parsed.kind !== "raised") return parsed;
  const { names, message, frames, cause } = parsed.raised;
  if (cause === "memory") return { kind: "limit", limit: "memory" };
  const located = frames.flatMap(([line, column, name, unit]) => {
    const location = build.locate(line, column, unit);
    return location ? [{ ...location, name }] : [];
  });
  return {
    kind: "raised",
    names,
    message,
    frames: located,
    cause,
    changed: parsed.changed,
    ...(parsed.inStep && { isUnlisted: true }),
  };
}

function signalName(number: number): string {
  return Object.entries(constants.signals).find(([, value]) => value === number)?.[0] ?? `signal ${number}`;
}
