import type { Format, FoundProblem } from "../format.ts";
import { Unusable } from "../imported.ts";
import type { Source } from "../source.ts";
import { isMoodleXml, OPENING_BYTES } from "./opening.ts";
import { readProblem } from "./problem.ts";
import { parseQuestions } from "./xml.ts";

/** Question banks in Moodle XML, with questions of the CodeRunner plugin. */
export const coderunnerFormat: Format = {
  id: "coderunner",
  async find(source) {
    const problems: FoundProblem[] = [];
    const isAlone = source.paths.length === 1;
    for (const file of source.entry ? [] : source.paths.filter((path) => isAlone || /\.xml$/i.test(path)))
      if (isMoodleXml(await source.opening(file, OPENING_BYTES)))
        problems.push(...(await findIn(source, file, isAlone)));
    return { problems };
  },
};

/** Among other files, a bank with no CodeRunner question is passed over, because it was not what the user meant. */
async function findIn(source: Source, file: string, isAlone: boolean): Promise<FoundProblem[]> {
  try {
    const text = await source.text(file);
    if (!isAlone && !/type\s*=\s*["']coderunner["']/.test(text)) return [];
    return parseQuestions(text, file)
      .filter(({ attributes }) => attributes.type !== "category")
      .map((question, index) => ({
        from: `${file} #${index + 1} ${question.setting("name").replace(/\s+/g, " ")}`.trim(),
        read: async () => readProblem(question),
      }));
  } catch (error) {
    if (!(error instanceof Unusable)) throw error;
    return [{ from: file, read: () => Promise.reject(error) }];
  }
}
