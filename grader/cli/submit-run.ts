import { randomUUID } from "node:crypto";
import { basename, extname, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import { isOnePlainFile } from "../classroom/intake/handed-in.ts";
import { readPaths } from "../classroom/intake/one-student.ts";
import { isCode, type SubmittedFile } from "../judge/admission/pool.ts";
import type { Result } from "../judge/result/result.ts";
import { readAtMost } from "../judge/submission.ts";
import { client } from "../messages/client.ts";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { styleFor } from "../report/style.ts";
import { resultText } from "../report/terminal.ts";
import { sum } from "../support/arithmetic.ts";
import { escapeControls } from "../support/text.ts";
import { exitStatus } from "./judge.ts";
import { EXIT, notify, print, printJson } from "./output.ts";
import { Remote, RemoteFailure } from "./submit-remote.ts";

export interface SubmitOptions {
  server?: string;
  token?: string;
  assignment?: string;
  json?: boolean;
}

/** The most that is sent. In base64, it still fits in a request. */
const MOST_BYTES = 5 * 2 ** 20;
const MOST_TRIES = 3;
const POLL_MS = { first: 100, most: 2000 };
/** How long a server may fail to answer, which is enough for it to be restarted. */
const PATIENCE_MS = 60_000;

export async function runSubmit(name: string, paths: string[], options: SubmitOptions, lang: Lang): Promise<void> {
  const { server = process.env.JUIZ_SERVER, token = process.env.JUIZ_TOKEN, assignment, json } = options;
  const say = client[lang];
  const remote = new Remote(server, token, lang);
  const problem = basename(resolve(name));
  let link: string | undefined;
  try {
    const sent = { problem, assignment, encoding: "base64", ...(await filesToSend(paths, problem, remote, lang)) };
    const { id, assignment: countsIn, notice } = await handIn(remote, sent, lang);
    if (typeof id !== "string") throw remote.notJuiz();
    const path = `${remote.coursePath}/submissions/${encodeURIComponent(id)}`;
    link = remote.url + path;
    if (typeof notice === "string") notify(notice);
    notify(say.stored(link));
    const result = await awaitResult(remote, path);
    const text = feedback(result, lang, remote);
    process.exitCode = exitStatus(result);
    if (json) printJson({ ...result, submission: { id, assignment: countsIn } });
    else print(text);
  } catch (error) {
    if (!(error instanceof RemoteFailure) && link === undefined) throw error;
    const message = [(error as Error).message, ...(link ? [say.lost(link)] : [])].join("\n");
    notify(message);
    if (json) printJson({ error: message });
    process.exitCode = EXIT.failed;
  }
}

/** A request whose reply was lost is sent again under the same key, which the server stores once. */
async function handIn(remote: Remote, sent: object, lang: Lang): Promise<Record<string, unknown>> {
  const key = randomUUID();
  for (let tries = 1; ; tries++) {
    try {
      return await remote.ask(`${remote.coursePath}/submissions`, sent, key);
    } catch (error) {
      const isUnanswered = error instanceof RemoteFailure && error.mayPass;
      if (!isUnanswered || tries >= MOST_TRIES || !(await takesKeys(remote))) throw error;
      if (tries === 1) notify(client[lang].retrying);
    }
  }
}

/** An older server ignores the key, and would store the work twice. One that does not answer is not asked again either. */
async function takesKeys(remote: Remote): Promise<boolean> {
  await delay(POLL_MS.most / 2);
  const description = await remote.ask("/openapi.json").catch(() => undefined);
  return JSON.stringify(description ?? {}).includes("Idempotency-Key");
}

/** Of a folder or a zip only the code is sent, in the languages that Juiz knows and those that the problem adds. */
async function filesToSend(paths: string[], problem: string, remote: Remote, lang: Lang): Promise<object> {
  const encoded = (files: SubmittedFile[]): SubmittedFile[] => {
    if (sum(files.map(({ source }) => source.length)) > MOST_BYTES)
      throw new UsageError(client[lang].tooLarge(paths.join(", ")));
    return files.map(({ filename, source }) => ({ filename, source: Buffer.from(source).toString("base64") }));
  };
  const [path = ""] = paths;
  if (isOnePlainFile(paths))
    return { ...encoded([{ filename: basename(path), source: readAtMost(path, MOST_BYTES + 1) }])[0] };
  const { languages } = await remote.ask(`${remote.coursePath}/problems/${encodeURIComponent(problem)}`);
  if (!Array.isArray(languages)) throw remote.notJuiz();
  const added: unknown[] = languages.flatMap((language) => language?.extensions);
  const { files } = await readPaths(paths, {
    isCode: (name, bytes) => isCode(name, bytes, {}) || added.includes(extname(name)),
    mostBytes: MOST_BYTES + 1,
  });
  return { files: encoded(files) };
}

async function awaitResult(remote: Remote, path: string): Promise<Result> {
  let heardAt = Date.now();
  for (let pause = POLL_MS.first; ; pause = Math.min(pause * 1.3, POLL_MS.most)) {
    await delay(pause);
    try {
      const { status, result } = await remote.ask(path);
      if (status === "done") return result as Result;
      if (status !== "queued" && status !== "running") throw remote.notJuiz();
      heardAt = Date.now();
    } catch (error) {
      if (!(error instanceof RemoteFailure && error.mayPass) || Date.now() - heardAt > PATIENCE_MS) throw error;
    }
  }
}

/**
 * Words a result that a server sent. The report escapes what a program wrote, but from a server even a number may be
 * anything.
 */
function feedback(result: Result, lang: Lang, remote: Remote): string {
  try {
    const plain = resultText(result, lang);
    const safe = escapeControls(plain);
    return safe === plain ? resultText(result, lang, styleFor(process.stdout)) : safe;
  } catch {
    throw remote.notJuiz();
  }
}
