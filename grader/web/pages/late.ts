import { gradebook } from "../../messages/gradebook.ts";
import type { Lang } from "../../messages/lang.ts";
import type { Assignment } from "../../service/assignments/assignments.ts";

/** An assignment's penalties in words, for staff and students alike. It is false if it takes no late work. */
export function lateFact({ late }: Assignment, lang: Lang): readonly [string, string] | false {
  if (!late) return false;
  const say = gradebook[lang].lateRule;
  const { flat, daily, cap, grace, cutoff } = late;
  const parts = [
    flat && say.flat(flat),
    daily && say.daily(daily),
    cap && say.cap(cap),
    grace && say.grace(grace),
    cutoff && say.cutoff(cutoff),
  ];
  return [say.title, parts.filter(Boolean).join(", ")];
}
