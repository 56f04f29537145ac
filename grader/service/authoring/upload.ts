// Takes in an uploaded folder or zip: problems of Juiz as they are, or a package that `juiz import` reads.

import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { importProblems } from "../../formats/import.ts";
import { Unusable } from "../../formats/imported.ts";
import { kattisFormat } from "../../formats/kattis/index.ts";
import { joinPath, openSource, type Source } from "../../formats/source.ts";
import type { Lang } from "../../messages/lang.ts";
import { isJunk } from "../../support/junk.ts";
import type { Scope } from "../courses/course.ts";
import { pathPart } from "../downloads/zip.ts";
import { asRefusal, Refusal } from "../refusal.ts";
import type { Service } from "../service.ts";
import { claimId } from "./own-problems.ts";
import type { ProblemContents } from "./working-copy.ts";
import { MAIN_FILE, MOST_IN_A_PROBLEM, refuseAuthor, replaceFiles } from "./working-copy.ts";

export interface Upload {
  /** One zip, or the files of a folder by their paths. */
  files: { filename: string; source: Buffer }[];
  /** A problem of the course's own with the same id gets these files in place of its working copy. */
  replace: boolean;
}

export interface Uploaded {
  problems: string[];
  /** What was left out or changed. */
  notes: string[];
}

interface Found {
  problems: Map<string, ProblemContents>;
  notes: string[];
}

/** They are taken all or none, as working copies. */
export async function uploadProblems(
  { db, options }: Service,
  scope: Scope,
  { files, replace }: Upload,
  lang: Lang,
): Promise<Uploaded> {
  const cache = resolve(options.data, "cache");
  await mkdir(cache, { recursive: true, mode: 0o700 });
  const scratch = await mkdtemp(join(cache, "upload-"));
  try {
    const { problems, notes } = await problemsIn(await unpack(files, join(scratch, "in")), join(scratch, "out"), lang);
    if (problems.size === 0) throw refuseAuthor("invalid", (say) => [say.nothingUsable, ...notes].join(" "));
    await db.transaction().execute(async (tx) => {
      for (const [id, contents] of problems) {
        await claimId(tx, scope, id, { own: replace });
        await replaceFiles(tx, scope, id, contents);
      }
    });
    return { problems: [...problems.keys()], notes };
  } catch (error) {
    if (error instanceof Unusable) throw new Refusal("invalid", { en: error.note("en"), pt: error.note("pt") });
    throw asRefusal(error, (words) =>
      words.replaceAll(join(scratch, "in", "/"), "").replaceAll(join(scratch, "in"), "…"),
    );
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}

/** Gives the path of the zip, or of the folder that holds all the files. */
async function unpack(files: Upload["files"], folder: string): Promise<string> {
  const paths = files.map(({ filename }) => filename.normalize().split(/[/\\]/).map(pathPart).join("/"));
  for (const [index, { source }] of files.entries()) {
    const path = join(folder, paths[index] ?? "");
    await mkdir(dirname(path), { recursive: true })
      .then(() => writeFile(path, source, { flag: "wx" }))
      .catch(() => Promise.reject(refuseAuthor("invalid", (say) => say.badPath(paths[index] ?? ""))));
  }
  const [first = ""] = paths;
  if (paths.length === 1 && !first.includes("/") && !first.endsWith(".yaml")) return join(folder, first);
  const [top = ""] = first.split("/");
  if (paths.every((path) => path.startsWith(`${top}/`))) return join(folder, top);
  throw refuseAuthor("invalid", (say) => say.looseFiles);
}

async function problemsIn(path: string, out: string, lang: Lang): Promise<Found> {
  const own = await ownFormat(path);
  if (own.size > 0) return { problems: own, notes: [] };
  const report = await importProblems(path, out, lang);
  const notes = [
    ...report.notes,
    ...report.skipped.map(({ from, why }) => `${from}: ${why}`),
    ...report.problems.flatMap(({ id, notes: some }) => some.map((note) => `${id}: ${note}`)),
  ];
  return { problems: report.problems.length > 0 ? await ownFormat(out) : new Map(), notes };
}

/** The folders that hold a problem.yaml, but for Kattis's packages, which have one too. */
async function ownFormat(path: string): Promise<Found["problems"]> {
  const source = await openSource(path);
  try {
    const foreign = (await kattisFormat.find(source)).problems.map(({ from }) => from);
    const all = source.paths.filter((one) => basename(one) === MAIN_FILE).map((one) => joinPath(dirname(one)));
    const folders = all.filter(
      (one) =>
        !foreign.includes(one) &&
        !all.some((above) => above !== one && source.under(above).includes(joinPath(one, MAIN_FILE))),
    );
    const problems: Found["problems"] = new Map();
    const room = { bytes: MOST_IN_A_PROBLEM.megabytes * 2 ** 20 };
    for (const folder of folders) {
      // A browser numbers a second download of the same zip, as in "sum (1).zip".
      const id = (basename(folder) || source.name.replace(/ \(\d+\)$/, "")).normalize();
      if (problems.has(id)) throw refuseAuthor("invalid", (say) => say.idTwice(id));
      problems.set(id, await contentsOf(source, folder, room));
    }
    return problems;
  } finally {
    source.close();
  }
}

/** It stops as soon as `room` is spent, since a small zip can hold gigabytes. */
async function contentsOf(source: Source, folder: string, room: { bytes: number }): Promise<ProblemContents> {
  const contents: ProblemContents = new Map();
  for (const path of source.under(folder).filter((one) => !isJunk(basename(one)))) {
    const data = await source.read(path);
    room.bytes -= data.length;
    if (room.bytes < 0 || contents.size >= MOST_IN_A_PROBLEM.files)
      throw refuseAuthor("too-large", (say) => say.tooLarge(MOST_IN_A_PROBLEM.files, MOST_IN_A_PROBLEM.megabytes));
    contents.set(path.slice(folder ? folder.length + 1 : 0), data);
  }
  return contents;
}
