// What Mooshak cannot hold travels in a file that it ignores, so that a problem comes back as it left.
import * as z from "zod";
import { LANGUAGES_FILE } from "../../problem/language-settings.ts";
import { parseYaml, toPlain } from "../../problem/yaml-tree.ts";
import { type ImportedProblem, Unusable } from "../imported.ts";
import { toYaml } from "../write-problem.ts";
import { type Draft, noteOf } from "./draft.ts";

export const OWN_FILE = "juiz.yaml";

const ownSchema = z.object({
  /** The `Timeout` that was exported. If Mooshak's has changed since, it wins. */
  timeout: z.number(),
  /** The keys of problem.yaml that Mooshak cannot hold. */
  settings: z.record(z.string(), z.unknown()),
  /** The content of languages.yaml. */
  languages: z.record(z.string(), z.unknown()).default({}),
  /** The group of each test. */
  groups: z.record(z.string(), z.string()).default({}),
  /** Each file's name in the export, by its path in the problem. */
  files: z.record(z.string(), z.string()).default({}),
});

export type OwnSettings = z.output<typeof ownSchema>;

export async function withOwnSettings(problem: ImportedProblem, draft: Draft): Promise<ImportedProblem> {
  const file = draft.tree.file(draft.folder, OWN_FILE);
  if (!file) return problem;
  const { timeout, settings, languages, groups, files } = parseOwn(await draft.source.text(file), file);
  for (const [path, name] of Object.entries(files))
    problem.files[path] = () => draft.source.read(draft.tree.file(draft.folder, name) ?? name);
  if (Object.keys(languages).length > 0) problem.files[LANGUAGES_FILE] = toYaml(languages);
  const { time } = problem.settings.limits as { time: string };
  const limits = { ...(settings.limits as object), ...(time !== `${timeout}s` && { time }) };
  const groupOf = new Map(Object.entries(groups));
  return {
    ...problem,
    settings: { ...problem.settings, ...settings, limits },
    cases: problem.cases.map((one) => ({ ...one, group: groupOf.get(one.name) })),
  };
}

function parseOwn(text: string, file: string): OwnSettings {
  try {
    return ownSchema.parse(toPlain(parseYaml(file, text)));
  } catch {
    throw new Unusable(noteOf((say) => say.badOwnFile(file)));
  }
}
