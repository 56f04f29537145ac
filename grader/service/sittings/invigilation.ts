// An exam as its invigilator sees it: who has started, from where, how long they have, and what looks odd.

import type { AccessEvent } from "../accounts/access-events.ts";
import { type Assignment, needsStart, startOf } from "../assignments/assignments.ts";
import { acrossSections } from "../assignments/schedules.ts";
import type { Visitor } from "../assignments/states.ts";
import type { Participant } from "../marks/participants.ts";
import { participantsInView } from "../marks/participants.ts";
import type { Db } from "../storage/database.ts";

export const SITTING_STATUSES = ["absent", "ready", "sitting", "released", "over"] as const;
export const ODDITIES = [
  "turned-away",
  "signed-in-again",
  "several-addresses",
  "shared-address",
  "wrong-passwords",
  "silent",
] as const;

export interface Oddity {
  kind: (typeof ODDITIES)[number];
  addresses: string[];
  /** When it last happened, where that is known. */
  at: string | null;
}

export interface WatchedStudent extends Pick<Participant, "username" | "name" | "sections" | "closesAt"> {
  /** `ready` has a page open, and has not started. `released` waits to be resumed in a new session. */
  status: (typeof SITTING_STATUSES)[number];
  /** Where there is no Start to press, the time of their first submission. */
  startedAt: string | null;
  room: string | null;
  extraMinutes: number;
  address: string | null;
  seenAt: string | null;
  submissions: number;
  oddities: Oddity[];
}

/** A hidden tab asks for news once a minute, so a shorter silence means nothing. */
const SILENT_MS = 120_000;
/** Anyone can mistype it once or twice. */
const MANY_WRONG_PASSWORDS = 3;

/** By name. */
export async function watchStudents(db: Db, visitor: Visitor, assignment: Assignment): Promise<WatchedStudent[]> {
  const { at } = visitor;
  const events = await tracesOf(db, assignment);
  const students = (await participantsInView(db, visitor, assignment)).map((participant) => {
    const own = (events.get(participant.id) ?? []).filter((trace) => trace.at >= participant.assignment.opensAt);
    const student = watched(participant, own, at);
    return { ...student, oddities: odditiesOf(student, own, at) };
  });
  return withSharedAddresses(students);
}

interface Trace extends Pick<AccessEvent, "userId" | "address" | "at"> {
  kind: AccessEvent["kind"] | "submission";
}

/** By student, the oldest first: the exam's events, the sign-ins while it was open, and its submissions from each address. */
async function tracesOf(db: Db, assignment: Assignment): Promise<Map<string, Trace[]>> {
  const { id, opensAt, endsAt } = acrossSections(assignment, []) ?? assignment;
  const events = await db
    .selectFrom("accessEvents")
    .select(["userId", "kind", "address", "at"])
    .where((row) => row.or([row("assignmentId", "=", id), row("kind", "=", "sign-in")]))
    .where((row) => row.between("at", opensAt, endsAt))
    .execute();
  const submitted = await db
    .selectFrom("submissions")
    .select(({ fn }) => ["userId", "address", fn.min("receivedAt").as("at")])
    .where("assignmentId", "=", id)
    .groupBy(["userId", "address"])
    .execute();
  const all: Trace[] = [...events, ...submitted.map((one) => ({ ...one, kind: "submission" as const }))];
  const byStudent = new Map<string, Trace[]>();
  for (const trace of all.toSorted((one, other) => Date.parse(one.at) - Date.parse(other.at)))
    byStudent.set(trace.userId, [...(byStudent.get(trace.userId) ?? []), trace]);
  return byStudent;
}

function watched(participant: Participant, traces: Trace[], at: string): WatchedStudent {
  const { username, name, sections, closesAt, histories, sitting, assignment } = participant;
  const submitted = traces.filter(({ kind }) => kind === "submission");
  const startedAt = (needsStart(assignment) ? startOf(assignment, sitting) : submitted[0]?.at) ?? null;
  const seenAt = sitting?.seenAt && sitting.seenAt >= assignment.opensAt ? sitting.seenAt : null;
  const isReleased = assignment.lockdown && !sitting?.session;
  const ifStarted = at > closesAt ? "over" : isReleased ? "released" : "sitting";
  return {
    username,
    name,
    sections,
    room: assignment.room,
    closesAt,
    status: startedAt ? ifStarted : isSilent(seenAt, at) === false ? "ready" : "absent",
    startedAt,
    extraMinutes: sitting?.extraMinutes ?? 0,
    address: (seenAt && sitting?.address) ?? submitted.at(-1)?.address ?? null,
    seenAt,
    submissions: histories.reduce((count, { attempts }) => count + attempts.length, 0),
    oddities: [],
  };
}

/** Undefined for a student none of whose pages has been heard from. */
function isSilent(seenAt: string | null, at: string): boolean | undefined {
  return seenAt ? Date.parse(at) - Date.parse(seenAt) > SILENT_MS : undefined;
}

/** What led to a release is left out once the student has resumed, because staff have dealt with it. */
function odditiesOf({ status, startedAt, closesAt, seenAt }: WatchedStudent, traces: Trace[], at: string): Oddity[] {
  const resumed = traces.findLast(({ kind }) => kind === "resume");
  const recent = traces.filter((trace) => trace.at <= closesAt && trace.at >= (resumed?.at ?? ""));
  const ofKind = (...kinds: Trace["kind"][]): Trace[] => recent.filter(({ kind }) => kinds.includes(kind));
  const oddity = (kind: Oddity["kind"], found: Trace[]): Oddity => ({
    kind,
    addresses: [...new Set(found.map(({ address }) => address))],
    at: found.at(-1)?.at ?? null,
  });
  const signIns = ofKind("sign-in").filter((trace) => startedAt && trace.at > startedAt);
  const used = oddity("several-addresses", ofKind("start", "resume", "moved", "submission"));
  return [
    ofKind("turned-away").length > 0 && oddity("turned-away", ofKind("turned-away")),
    signIns.length > 0 && oddity("signed-in-again", signIns),
    used.addresses.length > 1 && used,
    ofKind("wrong-password").length >= MANY_WRONG_PASSWORDS && oddity("wrong-passwords", ofKind("wrong-password")),
    status === "sitting" && isSilent(seenAt, at) && { ...oddity("silent", []), at: seenAt },
  ].filter((one) => !!one);
}

/** Sharing an address is odd only where most students have their own, since a whole room may be behind one. */
function withSharedAddresses(students: WatchedStudent[]): WatchedStudent[] {
  const sitting = students.filter(({ status }) => status === "sitting");
  const users = new Map<string | null, number>();
  for (const { address } of sitting) users.set(address, (users.get(address) ?? 0) + 1);
  if (users.size <= sitting.length / 2) return students;
  return students.map((student) => {
    const { status, address, oddities } = student;
    if (status !== "sitting" || !address || users.get(address) === 1) return student;
    return { ...student, oddities: [...oddities, { kind: "shared-address", addresses: [address], at: null }] };
  });
}
