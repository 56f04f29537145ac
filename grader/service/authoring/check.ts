// What a check of a working copy is told, and what it gives back.

import type { Hardening } from "../../authoring/harden/harden.ts";
import type { VerifyFinding } from "../../authoring/verify/report.ts";
import type { Lang } from "../../messages/lang.ts";
import type { CheckKind } from "../storage/course-tables.ts";

/** What the id of such a job starts with. It is no run of the examples. */
export const CHECK_JOB = "check-";

export interface CheckOrder {
  kind: CheckKind;
  problem: string;
  lang: Lang;
  /** An administrator asked, so it may run where there is no sandbox. */
  isTrusted: boolean;
}

export interface CheckProgress {
  findings: VerifyFinding[];
  /** Of `harden`: how many of the reference's mutants it has tried. */
  mutants?: { tried: number; total: number };
}

export interface CheckOutcome {
  /** With `failed`, Juiz or the machine could not finish it, and the problem may be sound. */
  status: "passed" | "faulty" | "failed";
  /** Their files are paths inside the problem's folder. */
  findings: VerifyFinding[];
  /** Of `preview`: one in each human language that it is written in, for its first programming language. */
  statements?: { lang: Lang; title: string; html: string }[];
  hardening?: Hardening;
  /** Of `harden`: the file of cases with the new ones. It is not saved. `replaces` is the hash of the one that it was made from. */
  hardened?: { path: string; source: string; replaces: string | null };
}

/** Enough of a version's hash to tell it from the others. */
export const shortVersion = (hash: string): string => hash.slice(0, 8);
