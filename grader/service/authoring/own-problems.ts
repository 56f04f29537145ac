// A course's own problems: making, listing, downloading and deleting them, and going back to an earlier version.

import { PROBLEM_ID } from "../../authoring/new/new.ts";
import { programTemplateFiles } from "../../authoring/new/program-template.ts";
import { type ReferenceLanguage, templateFiles } from "../../authoring/new/template.ts";
import { group } from "../../classroom/group.ts";
import { IMPORT_FENCE } from "../../languages/sources.ts";
import type { Visitor } from "../assignments/states.ts";
import { logChange } from "../changes/log-change.ts";
import type { Scope } from "../courses/course.ts";
import type { Actor } from "../courses/permissions.ts";
import { zipOf } from "../downloads/zip.ts";
import type { OfferedProblem } from "../problems/offered.ts";
import { folderProblems, offeredProblems } from "../problems/offered.ts";
import type { Snapshot } from "../problems/snapshot.ts";
import { notFound } from "../refusal.ts";
import type { Service } from "../service.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import { now } from "../storage/tables.ts";
import { lockCourse, refuseAuthor, replaceFiles, workingFiles } from "./working-copy.ts";
import { workingSnapshot } from "./working-snapshot.ts";

export interface OwnProblem {
  id: string;
  /** The one in service. Null until it is first published. */
  version: string | null;
  removed: boolean;
  /** Its files differ from those in service. */
  hasChanges: boolean;
}

export interface Publication {
  version: string;
  /** A username. */
  author: string;
  at: string;
}

export interface NewOwnProblem {
  id: string;
  reference?: ReferenceLanguage;
  program?: boolean;
  /** The id of a problem to start from, in place of a template. With its own id, the copy takes its place once published. */
  copyOf?: string;
}

/** By id; or the one with the id `only`. */
export async function ownProblems(db: Db, { course }: Scope, only?: string): Promise<OwnProblem[]> {
  const files = await db
    .selectFrom("workingFiles")
    .select(["problem", "path", "hash"])
    .where((row) => row.and({ courseId: course.id, ...(only !== undefined && { problem: only }) }))
    .orderBy("problem")
    .execute();
  const published = await db
    .selectFrom("courseProblems")
    .innerJoin("problemVersions", "problemVersions.hash", "courseProblems.version")
    .select(["id", "version", "removed", "files"])
    .where((row) => row.and({ courseId: course.id, ...(only !== undefined && { id: only }) }))
    .execute();
  return [...group(files.map((file) => [file.problem, file] as const))].map(([id, own]) => {
    const inService = published.find((one) => one.id === id);
    const hashes = insideFolder(id, Object.entries<string>(JSON.parse(inService?.files ?? "{}")));
    const hasChanges = hashes.size !== own.length || own.some(({ path, hash }) => hashes.get(path) !== hash);
    return { id, version: inService?.version ?? null, removed: inService?.removed === 1, hasChanges };
  });
}

export async function requireOwnProblem(db: Db, scope: Scope, id: string): Promise<OwnProblem> {
  const [found] = await ownProblems(db, scope, id);
  if (!found) throw notFound();
  return found;
}

/** The newest first. */
export function publicationsOf(db: Db, { course }: Scope, problem: string): Promise<Publication[]> {
  return db
    .selectFrom("publications")
    .innerJoin("users", "users.id", "authorId")
    .select(["version", "username as author", "at"])
    .where((row) => row.and({ courseId: course.id, problem }))
    .orderBy("at", "desc")
    .execute();
}

/** Of a version's files, those in the problem's own folder, by their paths there. */
function insideFolder<Value>(id: string, files: Iterable<[string, Value]>): Map<string, Value> {
  const inside = [...files]
    .map(([path, value]) => [path.normalize(), value] as const)
    .filter(([path]) => path.startsWith(`${id}/`));
  return new Map(inside.map(([path, value]) => [path.slice(id.length + 1), value]));
}

export async function createOwnProblem(service: Service, visitor: Visitor, given: NewOwnProblem): Promise<string> {
  const { reference = "typescript", program, copyOf } = given;
  const id = given.id.normalize();
  const template = Object.entries((program ? programTemplateFiles : templateFiles)(reference));
  // A template's first line points an editor to schemas, which only `juiz new` writes beside it.
  const fromTemplate = template.map(([path, text]): [string, Buffer] => [
    path,
    Buffer.from(text.replace(/^# yaml-language-server:.*\n+/, "")),
  ]);
  const contents =
    copyOf === undefined
      ? new Map(fromTemplate)
      : insideFolder(copyOf.normalize(), await filesInService(service, visitor, copyOf));
  await service.db.transaction().execute(async (tx) => {
    await claimId(tx, visitor, id, { fromFolder: copyOf?.normalize() === id });
    await replaceFiles(tx, visitor, id, contents);
  });
  return id;
}

/** Refuses an id that is badly made or in use. `own` lets it be one of the course's own, and `fromFolder` one of the server's. */
export async function claimId(
  tx: Db,
  scope: Scope,
  id: string,
  mayBe: { own?: boolean; fromFolder?: boolean },
): Promise<void> {
  if (!PROBLEM_ID.test(id)) throw refuseAuthor("invalid", (say) => say.badId(id));
  await lockCourse(tx, scope);
  const isOwn = (await workingFiles(tx, scope, id)).length > 0;
  const isTaken = isOwn ? !mayBe.own : !mayBe.fromFolder && (await offeredProblems(tx, scope, id)).length > 0;
  if (isTaken) throw refuseAuthor("conflict", (say) => say.idTaken(id));
}

/** A problem of the server's folder has the answers to other courses' work too, so nobody who studies in one gets them. */
export async function mayTakeFiles(
  db: Db,
  actor: Actor,
  { id, isOwn }: Pick<OfferedProblem, "id" | "isOwn">,
): Promise<boolean> {
  if (isOwn || !actor.otherCourses.some(({ role, course }) => role === "student" && !course.archived)) return true;
  return (await folderProblems(db)).some((one) => one.id === id && one.course === actor.course.id);
}

async function filesInService({ db, versions }: Service, actor: Actor, id: string): Promise<Snapshot["files"]> {
  const [offered] = await offeredProblems(db, actor, id);
  if (!offered?.version) throw notFound();
  if (!(await mayTakeFiles(db, actor, offered))) throw refuseAuthor("forbidden", (say) => say.studiesElsewhere);
  return versions.files(offered.version);
}

async function publishedFiles(
  { db, versions }: Service,
  scope: Scope,
  id: string,
  version: string,
): Promise<Snapshot["files"]> {
  if (!(await publicationsOf(db, scope, id)).some((one) => one.version === version)) throw notFound();
  return versions.files(version);
}

/** As the folder that the command line reads. `version` is one that was published, or `working`; by default, the one in service. */
export async function problemZip(
  service: Service,
  actor: Actor,
  id: string,
  version?: string,
): Promise<AsyncIterable<Uint8Array>> {
  const files =
    version === "working"
      ? (await workingSnapshot(service, actor, id)).files
      : await (version === undefined
          ? filesInService(service, actor, id)
          : publishedFiles(service, actor, id, version));
  return zipOf([...files].filter(([path]) => path !== IMPORT_FENCE));
}

/** Puts an earlier version's files in the editor. Students keep the one in service until that is published. */
export async function restoreVersion(service: Service, scope: Scope, id: string, version: string): Promise<void> {
  const contents = insideFolder(id, await publishedFiles(service, scope, id, version));
  await service.db.transaction().execute(async (tx) => {
    await lockCourse(tx, scope);
    await replaceFiles(tx, scope, id, contents);
  });
}

/** One that has been published is only taken out of service, and can be restored. Any other is gone for good. */
export function setRemoved(db: Db, actor: Actor, id: string, removed: boolean): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockCourse(tx, actor);
    const before = await requireOwnProblem(tx, actor, id);
    if (before.removed === removed) return;
    const courseId = actor.course.id;
    if (before.version === null) await replaceFiles(tx, actor, id, new Map());
    await tx
      .updateTable("courseProblems")
      .set({ removed: flag(removed), changedAt: now() })
      .where((row) => row.and({ courseId, id }))
      .execute();
    await logChange(tx, actor, removed ? "problem-deleted" : "problem-restored", { details: { problem: id } });
  });
}
