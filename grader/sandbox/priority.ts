import type { ChildProcess } from "node:child_process";
import { writeFileSync } from "node:fs";

/** The kernel takes one such change in this time from all plain users together. */
const RETRY_MS = 100;

/**
 * Makes a detached child's niceness count. Such a child leads a new session, and Linux may share the cores evenly among
 * sessions, whatever the niceness of the processes in them. See "The autogroup feature" in sched(7).
 */
export function setSessionNiceness(child: ChildProcess, niceness: number): void {
  if (process.platform !== "linux" || niceness <= 0 || child.exitCode !== null || child.signalCode !== null) return;
  try {
    writeFileSync(`/proc/${child.pid}/autogroup`, String(niceness));
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === "EAGAIN")
      setTimeout(setSessionNiceness, RETRY_MS, child, niceness).unref();
  }
}
