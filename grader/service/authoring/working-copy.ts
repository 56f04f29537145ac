// The files of a problem that is written on the site, as they are being edited. Only publishing shows them to students.

import { authoring } from "../../messages/authoring.ts";
import { sum } from "../../support/arithmetic.ts";
import { isJunk } from "../../support/junk.ts";
import { sha256 } from "../../support/text.ts";
import type { Scope } from "../courses/course.ts";
import { pathPart } from "../downloads/zip.ts";
import { notFound, refuser } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import type { Tables } from "../storage/tables.ts";
import { bytesOf } from "../storage/tables.ts";

export const refuseAuthor = refuser(authoring);

export type WorkingFile = Pick<Tables["workingFiles"], "path" | "hash" | "size">;

/** By path inside the problem's folder. */
export type ProblemContents = Map<string, Buffer>;

export const MOST_IN_A_PROBLEM = { files: 2000, megabytes: 64 };
const MOST_DEPTH = 8;
const LONGEST_PATH = 200;
const LONGEST_PART_BYTES = 255;

/** By path. It is empty if the course has written no such problem. */
export function workingFiles(db: Db, { course }: Scope, problem: string): Promise<WorkingFile[]> {
  return db
    .selectFrom("workingFiles")
    .select(["path", "hash", "size"])
    .where((row) => row.and({ courseId: course.id, problem }))
    .orderBy("path")
    .execute();
}

export async function requireWorkingFiles(db: Db, scope: Scope, problem: string): Promise<WorkingFile[]> {
  const files = await workingFiles(db, scope, problem);
  if (files.length === 0) throw notFound();
  return files;
}

/** All of them, or the one at the path `only`. */
export async function workingContents(
  db: Db,
  { course }: Scope,
  problem: string,
  only?: string,
): Promise<ProblemContents> {
  const rows = await db
    .selectFrom("workingFiles")
    .select(["path", "data"])
    .where((row) => row.and({ courseId: course.id, problem, ...(only !== undefined && { path: only }) }))
    .orderBy("path")
    .execute();
  if (rows.length === 0) throw notFound();
  return new Map(rows.map(({ path, data }) => [path, bytesOf(data)]));
}

/** `replaces` is the hash of the file that was edited, or null for a new one. If another is there now, the save is refused. */
export function saveFile(
  db: Db,
  scope: Scope,
  problem: string,
  path: string,
  data: Buffer,
  replaces?: string | null,
): Promise<WorkingFile> {
  return db.transaction().execute(async (tx) => {
    await lockCourse(tx, scope);
    const files = await requireWorkingFiles(tx, scope, problem);
    const present = files.find((one) => one.path === path)?.hash ?? null;
    const saved = { path, hash: sha256(data), size: data.length };
    if (replaces !== undefined && replaces !== present && present !== saved.hash)
      throw refuseAuthor("conflict", (say) => (replaces === null ? say.fileExists(path) : say.staleFile(path)));
    checkFiles([...files.filter((one) => one.path !== path), saved]);
    await write(tx, scope, problem, new Map([[path, data]]));
    return saved;
  });
}

export function deleteFile(db: Db, scope: Scope, problem: string, path: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    await lockCourse(tx, scope);
    const files = await requireWorkingFiles(tx, scope, problem);
    if (!files.some((one) => one.path === path)) throw notFound();
    if (path === MAIN_FILE || files.length === 1) throw refuseAuthor("conflict", (say) => say.neededFile(path));
    await tx
      .deleteFrom("workingFiles")
      .where((row) => row.and({ courseId: scope.course.id, problem, path }))
      .execute();
  });
}

export const MAIN_FILE = "problem.yaml";

/** Makes these the problem's only files, in the caller's transaction. */
export async function replaceFiles(tx: Db, scope: Scope, problem: string, contents: ProblemContents): Promise<void> {
  checkFiles([...contents].map(([path, { length }]) => ({ path, size: length })));
  await tx
    .deleteFrom("workingFiles")
    .where((row) => row.and({ courseId: scope.course.id, problem }))
    .execute();
  await write(tx, scope, problem, contents);
}

/** Makes every other change to the course's own problems wait. */
export async function lockCourse(tx: Db, { course }: Scope): Promise<void> {
  await tx
    .updateTable("courses")
    .set({ scale: (row) => row.ref("scale") })
    .where("id", "=", course.id)
    .execute();
}

async function write(tx: Db, { course }: Scope, problem: string, contents: ProblemContents): Promise<void> {
  for (const [path, data] of contents) {
    const content = { hash: sha256(data), size: data.length, data };
    await tx
      .insertInto("workingFiles")
      .values({ courseId: course.id, problem, path, ...content })
      .onConflict((conflict) => conflict.columns(["courseId", "problem", "path"]).doUpdateSet(content))
      .execute();
  }
}

/** The files must unpack on any system, inside the problem's folder, and each to a place of its own. */
function checkFiles(files: Omit<WorkingFile, "hash">[]): void {
  const { files: mostFiles, megabytes } = MOST_IN_A_PROBLEM;
  if (files.length > mostFiles || sum(files.map(({ size }) => size)) > megabytes * 2 ** 20)
    throw refuseAuthor("too-large", (say) => say.tooLarge(mostFiles, megabytes));
  const bad = files.find(({ path }) => !isPlainPath(path));
  if (bad) throw refuseAuthor("invalid", (say) => say.badPath(bad.path.slice(0, LONGEST_PATH)));
  const paths = files.map(({ path }) => path.toLowerCase());
  const folders = new Set(paths.flatMap((path) => [...path.matchAll(/\//g)].map(({ index }) => path.slice(0, index))));
  const clash = files.find((_, index) => folders.has(paths[index] ?? "") || paths.indexOf(paths[index] ?? "") < index);
  if (clash) throw refuseAuthor("conflict", (say) => say.fileExists(clash.path));
}

function isPlainPath(path: string): boolean {
  const parts = path.split("/");
  const isPlain = (part: string): boolean =>
    part === pathPart(part) && !isJunk(part) && Buffer.byteLength(part) <= LONGEST_PART_BYTES;
  return path.length <= LONGEST_PATH && parts.length <= MOST_DEPTH && parts.every(isPlain);
}
