import { inLang, type Lang } from "../../../messages/lang.ts";
import type { Service } from "../../../service/service.ts";

export type TitleOf = (problem: string) => string;

export async function problemTitles({ catalogue }: Service, lang: Lang): Promise<TitleOf> {
  const titles = new Map((await catalogue.all()).map(({ problem }) => [problem.id, inLang(problem.title, lang)]));
  return (id) => titles.get(id) ?? id;
}
