import type { FailedCall } from "../../findings/failed-call.ts";
import type { Finding, Warning } from "../../findings/finding.ts";
import type { Translated } from "../../messages/lang.ts";

/** All that running a submission showed, before it is scored. What is absent was not run. */
export interface Evidence {
  /** About the file as a whole: nothing else was run. */
  fileFault?: Finding;
  /** By task. */
  missing: Map<string, Finding>;
  /** By the case's name. */
  cases: Map<string, CaseEvidence>;
  /** By task. */
  stress: Map<string, StressEvidence>;
  /** Under `use: explain`, by task: a generated input on which it fails too. It counts for nothing. */
  explanations?: Map<string, StressEvidence>;
  warnings: Warning[];
}

export interface CaseEvidence {
  finding: Finding;
  timeMs: number;
  memoryKb: number;
  failure?: FailedCall;
}

export interface StressEvidence {
  runs: number;
  /** How many inputs there were, if the program was too slow to be tried on them all. */
  planned?: number;
  counterexample?: FailedCall;
  behaviour?: string;
  mistake?: Translated;
  /** A counterexample for each more severe verdict that other generated inputs gave. */
  worse: FailedCall[];
}

export function noEvidence(fileFault?: Finding): Evidence {
  return { fileFault, missing: new Map(), cases: new Map(), stress: new Map(), warnings: [] };
}
