/*
 * Theory of operation
 *
 * A program's answers, time and memory are always those of its plain build. To check its memory, each input is put
 * again to a second build that has the sanitizers, in a session of its own and under wider limits. Only a fault that
 * this build reports counts. Whatever else becomes of it, such as a timeout, costs the student nothing.
 */

import { type Finding, verdictOf, type Warning } from "../../../findings/finding.ts";
import { memoryFacts, withoutValues } from "../../../findings/memory-finding.ts";
import { programError } from "../../../findings/program-error.ts";
import type { Assessment, Criteria } from "../../../kinds/kind.ts";
import { isLeak, type MemoryChecks, type MemoryFault } from "../../../languages/memory-fault.ts";
import type { Observation } from "../../../languages/observation.ts";
import type { Request } from "../../../languages/request.ts";
import type { CheckedSessions } from "./checked-sessions.ts";
import { hintsAtUnset, UnsetValues } from "./unset-values.ts";

/** A plain run, as the watch needs it. */
export interface PlainRun {
  request: Request;
  observation: Observation;
  finding: Finding;
  /** It went on in the process of the run before it. */
  continues?: boolean;
  /** It is a hidden case's, so a warning may not even give a line, which the input could have chosen. */
  isHidden?: boolean;
  /** What another run of the same request amounts to. */
  assess(observation: Observation): Promise<Assessment>;
}

/** Applies the rules on memory and leaks to the runs of one session, which it sees in their order. */
export class MemoryWatch {
  /** A check whose rule is `warn` is dropped once it has warned. */
  private checks: MemoryChecks;
  /** A run that took this long in the plain build is not checked, because one like it passed the wider limits. */
  private tooSlowMs = Number.POSITIVE_INFINITY;
  private readonly unset: UnsetValues;

  constructor(
    private readonly sessions: CheckedSessions,
    private readonly criteria: Criteria,
  ) {
    const { memory = "allow", leaks = "allow" } = criteria.rules;
    this.checks = { access: memory !== "allow", leaks: leaks !== "allow" };
    this.unset = new UnsetValues(sessions);
  }

  /** The run's finding under the rules, and the warnings that they add. */
  async assess(run: PlainRun): Promise<Assessment> {
    const { rules } = this.criteria;
    const unchanged = { finding: run.finding, warnings: [] };
    const isRight = passes(run.finding);
    const isWanted = isRight
      ? this.checks.access || this.checks.leaks
      : rules.memory === "forbid" && mayBeExplained(run);
    if (!isWanted) return unchanged;
    const fault = await this.faultIn(run, this.checks).catch((error: unknown) => {
      if (rules.memory === "forbid" || rules.leaks === "forbid") throw error;
      return "unchecked" as const;
    });
    if (fault === "unchecked") return { ...unchanged, warnings: isRight ? [{ kind: "memory-unchecked" }] : [] };
    // A wrong answer is told before a leak, which is often only a result of it.
    if (!fault || (isLeak(fault) && !isRight)) return unchanged;
    const [rule, check] = isLeak(fault) ? [rules.leaks, "leaks" as const] : [rules.memory, "access" as const];
    if (rule === "forbid") return { finding: this.findingOf(fault), warnings: [] };
    // A program can print a report of its own, of a sort that was not asked for.
    if (!this.checks[check]) return unchanged;
    this.checks = { ...this.checks, [check]: false };
    const rest = await this.assess({ ...run, continues: false });
    return { ...rest, warnings: [warningOf(fault, run), ...rest.warnings] };
  }

  /** For a failure that is shown: the same finding, with the fault in memory behind it if there is one. */
  async explained(run: PlainRun): Promise<Finding> {
    const { memory } = this.criteria.rules;
    if (memory === "allow" || memory === "forbid" || !mayBeExplained(run)) return run.finding;
    // An explanation changes no verdict, so nor may a failure to get one.
    const fault = await this.faultIn(run, { ...this.checks, access: true }).catch(() => undefined);
    if (!fault || fault === "unchecked" || isLeak(fault)) return run.finding;
    return { ...run.finding, memory: memoryFacts(fault) };
  }

  private async faultIn(run: PlainRun, checks: MemoryChecks): Promise<MemoryFault | "unchecked" | undefined> {
    if (run.observation.cpuMs >= this.tooSlowMs) return "unchecked";
    const observation = await this.sessions.run(checks, run.request, run.continues);
    const { event } = observation;
    if (event.kind === "limit") {
      this.tooSlowMs = run.observation.cpuMs / 2;
      return "unchecked";
    }
    const fault = event.kind === "memory-fault" ? event.fault : undefined;
    const { suspected } = await this.sessions.builds.with(checks);
    if (suspected && mayBeExplained(run) && metNull(run.observation, fault)) return suspected;
    if (fault) return fault;
    const unset =
      checks.access && (await mayUseUnset(run, observation)) && (await this.unset.faultIn(run.request, checks));
    return unset || (event.kind === "returned" || event.kind === "raised" ? undefined : "unchecked");
  }

  private findingOf(fault: MemoryFault): Finding {
    const [trace = []] = [fault.frames, fault.freed, fault.made].filter((one) => one?.length);
    const frames = trace.map((place) => ({ ...place, name: "" }));
    const error = programError(this.criteria, { name: fault.cause, message: "" }, frames);
    return { kind: "memory-fault", facts: memoryFacts(fault), error };
  }
}

function passes(finding: Finding): boolean {
  return /^(accepted|presentation-error)$/.test(verdictOf(finding));
}

/** A run that passed a limit is not tried again, since it would only pass it more slowly. */
function mayBeExplained({ finding }: PlainRun): boolean {
  return finding.kind !== "memory-fault" && /^(wrong-answer|runtime-error)$/.test(verdictOf(finding));
}

/** Whether a run followed or gave a null pointer, which is what a compiler returns for a local variable's address. */
function metNull({ event }: Observation, fault: MemoryFault | undefined): boolean {
  return fault ? fault.cause === "null" : event.kind === "returned" && event.value === null;
}

/** Of a right run, only a checked one that is wrong gives cause to look, because there may be several right answers. */
async function mayUseUnset(run: PlainRun, checked: Observation): Promise<boolean> {
  if (!hintsAtUnset(run.observation, checked)) return false;
  return !passes(run.finding) || !passes((await run.assess(checked)).finding);
}

function warningOf(fault: MemoryFault, { isHidden }: PlainRun): Warning {
  const kind = isLeak(fault) ? "leak" : "memory-fault";
  return isHidden ? { kind } : { kind, facts: withoutValues(memoryFacts(fault)) };
}
