import type { AnswerKey } from "../../judge/answer-key/answer-key.ts";
import { BuiltProgram } from "../../judge/run/built-program.ts";
import { catalogue } from "../../messages/catalogue.ts";
import { limitsFor } from "../../problem/problem.ts";
import { slowestOn } from "../strength/try-program.ts";
import { finding, type VerifyFinding } from "./report.ts";
import type { Tried, VerifyContext } from "./tried.ts";

/** A right program may take this share of the limit, so that it still passes on a machine half as fast. */
const MOST_OF_LIMIT = 0.5;
/** How many of a task's last generated inputs are timed. Inputs grow, so those are the slowest. */
const LARGEST_INPUTS = 20;

export async function checkTime(context: VerifyContext, key: AnswerKey, programs: Tried[]): Promise<VerifyFinding[]> {
  const { problem, say, options } = context;
  const { time } = catalogue(options.lang ?? "en").unit;
  const timed = [];
  for (const tried of programs.filter(({ result }) => result.verdict === "accepted")) {
    const limitMs = limitsFor(problem, tried.result.language ?? "").timeMs;
    timed.push({ ...tried, limitMs, ms: await slowestCall(key, tried) });
  }
  timed.sort((a, b) => b.ms / b.limitMs - a.ms / a.limitMs);
  const tight = timed.filter(({ ms, limitMs }) => ms > limitMs * MOST_OF_LIMIT);
  if (tight.length === 0)
    return timed
      .slice(0, 1)
      .map(({ name, ms, limitMs }) => finding("time", "ok", say.room(name, time(ms), time(limitMs))));
  return tight.map(({ name, path, ms, limitMs }) => {
    const enough = time(Math.ceil(ms / MOST_OF_LIMIT / 100) * 100);
    return finding("time", "warning", say.noRoom(name, time(ms), time(limitMs), enough), { file: path });
  });
}

async function slowestCall(key: AnswerKey, { code, result }: Tried): Promise<number> {
  const largest = key.plans.flatMap(({ trials }) => trials.slice(-LARGEST_INPUTS));
  const built = code && largest.length > 0 ? await BuiltProgram.build(key, code) : undefined;
  const onLargest = built && !("syntax" in built) ? await slowestOn(built, largest) : 0;
  return Math.ceil(result.cases.reduce((most, { timeMs }) => Math.max(most, timeMs), onLargest));
}
