import { posix } from "node:path";
import { languageOfFile } from "../../languages/languages.ts";
import { LANGUAGES_FILE } from "../../problem/language-settings.ts";
import { type ImportedProblem, Unusable } from "../imported.ts";
import { likelyLang } from "../likely-lang.ts";
import { withUnixLineEnds } from "../line-ends.ts";
import { joinPath } from "../source.ts";
import { toYaml } from "../write-problem.ts";
import { noteStaticCorrector, readDynamicCorrector } from "./correctors.ts";
import { Draft, noteOf } from "./draft.ts";
import { type ContestLanguages, readLanguages } from "./languages.ts";
import { readLimits } from "./limits.ts";
import { OWN_FILE, withOwnSettings } from "./own-settings.ts";
import { readStatement } from "./statement.ts";
import { readTests } from "./tests.ts";
import { DATA_FILE, parentOf, type Tree } from "./tree.ts";

const WITHOUT_COUNTERPART = ["Color", "Difficulty", "Type", "Start", "Stop", "Original_location"];
const NOT_PROGRAMS = ["Game_manager", "quiz"];
/** Mooshak accepts only equal bytes. Its Presentation Error needs no setting, because it is Juiz's default. */
const COMPARISON = { compare: "exact" };

export async function readProblem(tree: Tree, folder: string): Promise<ImportedProblem> {
  const attributes = await tree.attributes(folder);
  // An empty file, which a failed save leaves, is refused, or a limit or a corrector would be lost unseen.
  if (attributes.size === 0 && tree.source.has(joinPath(folder, DATA_FILE)))
    throw new Unusable(noteOf((say) => say.badTcl(joinPath(folder, DATA_FILE), 1)));
  const draft = new Draft(tree, folder, attributes);
  const other = NOT_PROGRAMS.find((attribute) => ![attribute, ""].includes(draft.get(attribute)));
  if (other) throw new Unusable(noteOf((say) => say.notAProgram(other)));
  const id = posix.basename(folder) || tree.source.name;
  const title = draft.get("Title") || draft.get("Name") || id;
  const statement = await readStatement(draft, title);
  const lang = likelyLang(statement);
  const cases = await readTests(draft, lang);
  if (cases.length === 0) {
    const notes = [noteOf((say) => say.noTests), ...draft.notes];
    throw new Unusable((lang) => notes.map((note) => note(lang)).join(" "));
  }
  const languages = joinPath(parentOf(parentOf(folder)), "languages");
  const contest = await readLanguages(draft, languages);
  if (Object.keys(contest.settings).length > 0) draft.files[LANGUAGES_FILE] = toYaml(contest.settings);
  const settings = {
    program: { ...COMPARISON, validator: await readDynamicCorrector(draft) },
    limits: readLimits(draft, await tree.attributes(languages)),
    languages: contest.ids.length > 0 ? contest.ids : undefined,
  };
  await noteStaticCorrector(draft);
  keepSolutions(draft, contest);
  await keepSkeletons(draft);
  const unused = WITHOUT_COUNTERPART.filter((name) => draft.get(name)).map((name) => `${name} ${draft.get(name)}`);
  if (unused.length > 0) draft.note((say) => say.noCounterpart(unused.join(", ")));
  if (draft.file("Environment")) draft.note((say) => say.environment);
  const { files, notes } = draft;
  const problem = { id, title: { [lang]: title }, statement: { [lang]: statement }, settings, cases, files, notes };
  // What Juiz itself exported keeps its bytes, so that its cases give the same verdicts as before.
  return tree.file(folder, OWN_FILE) ? withOwnSettings(problem, draft) : withUnixLineEnds(problem);
}

/** Copies the solutions to solutions/. None becomes the reference, because Mooshak never checks that one passes. */
function keepSolutions(draft: Draft, { ids, settings }: ContestLanguages): void {
  const others = draft.source.under(joinPath(draft.folder, "solutions")).filter((path) => !/\.(tcl|class)$/.test(path));
  const verdicts: Record<string, string> = {};
  for (const file of [draft.file("Program") ?? [], others].flat()) {
    const own = languageOfFile(file)?.id;
    const isKnown = own
      ? ids.length === 0 || ids.includes(own)
      : Object.values(settings).some(({ extensions }) => extensions?.includes(posix.extname(file).toLowerCase()));
    const name = draft.keep(file, `${isKnown ? "solutions" : "mooshak"}/${posix.basename(file)}`);
    if (isKnown) verdicts[posix.basename(name)] = "accepted";
    else draft.note((say) => say.foreignSolution(name));
  }
  if (Object.keys(verdicts).length > 0) draft.files["solutions/solutions.yaml"] = toYaml(verdicts);
}

async function keepSkeletons(draft: Draft): Promise<void> {
  for (const folder of draft.tree.ofKind("Skeleton", joinPath(draft.folder, "skeletons"))) {
    const attributes = await draft.tree.attributes(folder);
    const file = draft.tree.file(folder, attributes.get("Skeleton"));
    if (!file) continue;
    const isShown = attributes.get("Show")?.toLowerCase() === "yes";
    const name = draft.keep(file, isShown ? `starter${posix.extname(file)}` : `mooshak/${posix.basename(file)}`);
    if (!isShown) draft.note((say) => say.hiddenSkeleton(name));
  }
}
