import { basename, resolve } from "node:path";
import { setTimeout as delay } from "node:timers/promises";
import type { Result } from "../judge/result/result.ts";
import { readAtMost } from "../judge/submission.ts";
import { client } from "../messages/client.ts";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { styleFor } from "../report/style.ts";
import { resultText } from "../report/terminal.ts";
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

/** The largest file that is sent. In base64, it still fits in a request. */
const MOST_BYTES = 5 * 2 ** 20;
const POLL_MS = { first: 100, most: 2000 };
/** How long a server may fail to answer, which is enough for it to be restarted. */
const PATIENCE_MS = 60_000;

export async function runSubmit(name: string, file: string, options: SubmitOptions, lang: Lang): Promise<void> {
  const { server = process.env.JUIZ_SERVER, token = process.env.JUIZ_TOKEN, assignment, json } = options;
  const say = client[lang];
  const remote = new Remote(server, token, lang);
  const bytes = readAtMost(file, MOST_BYTES + 1);
  if (bytes.length > MOST_BYTES) throw new UsageError(say.tooLarge(file));
  const work = { problem: basename(resolve(name)), filename: basename(file), assignment };
  let link: string | undefined;
  try {
    const sent = { ...work, source: bytes.toString("base64"), encoding: "base64" };
    const { id, assignment: countsIn, notice } = await remote.ask("/submissions", sent);
    if (typeof id !== "string") throw remote.notJuiz();
    const path = `/submissions/${encodeURIComponent(id)}`;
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
