import type { Submission } from "../../judge/submission.ts";
import type { Why } from "../../messages/intake.ts";

/** What was found in a class's submissions. */
export interface Intake {
  /** In the order of the reports. */
  students: Student[];
  /** At most one for each student and problem. */
  files: HandedIn[];
  unmatched: Unmatched[];
  /** Those with work that no row of the roster was paired with. Empty without a roster. */
  unlisted: Student[];
  /** Those whose work seems to be that of a team whose members are not known. */
  unknownTeams: Student[];
  /** The problems for which a student has no file, and yet must not get a zero. */
  holds: Hold[];
  /** Closes any archive; no file can be read afterwards. */
  close(): Promise<void>;
}

export interface Student {
  /** Unique: the folder's name, the export's id, or the roster's number where a roster matches. */
  id: string;
  name?: string;
  /** The institution's number, from the roster. */
  number?: string;
  email?: string;
  /** `folder` is the name under which Moodle takes this student's feedback back. */
  moodle?: { participant: string; folder: string };
  canvas?: { userId: string };
  /** The name of the team with which the student handed in. */
  team?: string;
}

/** Why a mark is left for the instructor to settle. */
export type HoldReason =
  /** The work may be in a file that could not be read, or that fits no problem. */
  | "unreadable"
  /** The work seems to be in a file whose name fits no problem, or whose ending is not its language's. */
  | "misnamed"
  /** The code that was taken out of a notebook or of online text does not load. */
  | "extracted"
  /** The student may be an author of work that could not be paired with them. */
  | "unpaired"
  /** The student's teammates handed in several files for the problem. */
  | "several-files"
  /** Moodle says that the student handed in, and the download has nothing of theirs. */
  | "not-downloaded";

export interface Hold {
  student: string;
  problem: string;
  reason: HoldReason;
}

/** A student's files, sorted into those to grade and the rest. */
export interface StudentWork {
  student: Student;
  files: Omit<HandedIn, "student">[];
  left: LeftFile[];
  /** By problem, for problems with no file. */
  held: Map<string, HoldReason>;
}

export interface LeftFile {
  file: string;
  why: Why;
}

/** What the results say about a graded file. */
export interface FileFacts {
  student: string;
  /** Relative to the submissions, with `/`; it goes on into an archive, as in `a/work.zip/stones.py`. */
  file: string;
  /** The files that were built with it, in the same form. Absent if there are none. */
  otherFiles?: string[];
  matchedBy: "name" | "function";
  /** The student's other files for this problem, which lost to this one. */
  passedOver?: string[];
  /** An ISO time: the file's own in its archive or folder, or its last commit's in a repository. Of several files, the latest. */
  modifiedAt?: string;
  /** The export itself calls it late. */
  flaggedLate?: boolean;
  /** The code was taken out of a notebook or of online text. */
  extracted?: boolean;
  /** It, or a file that it was preferred to, seems to be in a language that the problem takes, but has another ending. */
  misnamed?: boolean;
}

export interface HandedIn extends FileFacts {
  problem: string;
  /** Up to one byte more than `mostBytes` of its problem. It rejects if the machine cannot read the file. */
  read(): Promise<Uint8Array>;
  /** With `otherFiles`: all of the files, under the paths that the student gave them. It rejects in the same way. */
  readAll?(): Promise<Submission>;
}

export interface Unmatched {
  file: string;
  /** In the language of the run. */
  why: string;
  student?: string;
}

export async function submissionOf({ file, read, readAll }: HandedIn): Promise<Submission> {
  return readAll ? readAll() : { filename: file, source: await read() };
}

/** The latest of some ISO times. */
export function latest(times: (string | undefined)[]): string | undefined {
  return times.filter((time) => time !== undefined).sort((a, b) => Date.parse(b) - Date.parse(a))[0];
}
