import { Judge } from "../judge/judge.ts";
import type { SandboxChoice } from "../judge/open-sandbox.ts";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { notify } from "./output.ts";

/** Runs a task with a judge, says so if that judge is unconfined, and closes it. See `Judge.open` for `sessions`. */
export async function withJudge<Answer>(
  choice: SandboxChoice,
  lang: Lang,
  task: (judge: Judge) => Promise<Answer>,
  sessions = 1,
): Promise<Answer> {
  const judge = await Judge.open(choice, sessions);
  const { sandbox } = catalogue(lang);
  if (judge.fellBack) notify(sandbox.fellBack(sandbox.missing[judge.fellBack.missing]));
  try {
    return await task(judge);
  } finally {
    await judge.close();
  }
}
