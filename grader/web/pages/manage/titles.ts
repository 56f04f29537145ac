import { inLang, type Lang } from "../../../messages/lang.ts";
import type { Scope } from "../../../service/courses/course.ts";
import type { Service } from "../../../service/service.ts";

export type TitleOf = (problem: string) => string;

export async function problemTitles({ registry }: Service, scope: Scope, lang: Lang): Promise<TitleOf> {
  const titles = new Map((await registry.all(scope)).map(({ problem }) => [problem.id, inLang(problem.title, lang)]));
  return (id) => titles.get(id) ?? id;
}
