import type { Place } from "../../problem/problem.ts";
import type { Strength } from "../strength/measure.ts";

/** `ok` is a check that passed, and `note` a fact that is neither good nor bad. Only a `fault` fails a problem. */
export type Level = "ok" | "note" | "warning" | "fault";

export interface VerifyFinding {
  /** What was looked at, such as `reference` or `solutions`. Later releases may add checks. */
  check: string;
  level: Level;
  message: string;
  file?: string;
  line?: number;
  /** Of the check `inputs`: the generated inputs that its message asks about, as code. */
  inputs?: string[];
}

/** What `verify` found out about one problem. It is plain JSON. */
export interface Verification {
  problem: string;
  /** `invalid`: its files could not be read as a problem. `failed`: Juiz or the machine could not finish the checks. */
  status: "verified" | "faulty" | "invalid" | "failed";
  findings: VerifyFinding[];
  /** With `mutate`, for a verified problem that has a reference. */
  strength?: Strength;
}

export function finding(check: string, level: Level, message: string, place?: Place): VerifyFinding {
  return { check, level, message, ...(place && { file: place.file }), ...(place?.line && { line: place.line }) };
}
