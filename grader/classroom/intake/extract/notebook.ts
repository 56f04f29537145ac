// Jupyter notebooks, in format 4.
import * as z from "zod";
import { languageById } from "../../../languages/languages.ts";
import { BadFileError } from "../item.ts";

const notebookSchema = z.object({
  cells: z.array(z.unknown()).max(10_000),
  metadata: z
    .object({
      language_info: z
        .object({
          file_extension: z
            .string()
            .regex(/^\.\w+$/)
            .optional(),
        })
        .optional(),
      kernelspec: z.object({ language: z.string().optional() }).optional(),
    })
    .optional(),
});
const codeCell = z.object({
  cell_type: z.literal("code"),
  source: z.custom<string | string[]>((source) => [source].flat().every((line) => typeof line === "string")),
});

const MOST_WRITTEN_FILES = 20;
const WRITE_FILE = /^%%(?:writefile|file)[ \t]+(?:\S*\/)?([^\s/]+)[ \t]*\n/;
/** The cell magics under which the rest of the cell is still the notebook's own code. */
const TIMING = /^%%(time|timeit|capture)\b/;
/** A line for the notebook itself or for the shell, such as `%matplotlib inline` or `!pip install numpy`. */
const MAGIC_LINE = /^([ \t]*)(%%?[a-z]{2}|![ \t]?[a-z./])/gm;

/** The code cells in their order as one file, and each file that a cell writes with `%%writefile`. */
export function notebookFiles(text: string, stem: string): Map<string, string> {
  const { cells, metadata } = parseNotebook(text);
  const language = metadata?.kernelspec?.language?.toLowerCase() ?? "python";
  const extension = metadata?.language_info?.file_extension ?? languageById(language)?.extensions[0];
  if (extension === undefined) throw new BadFileError((say) => say.notebookLanguage);
  const files = new Map<string, string>();
  const code: string[] = [];
  for (const cell of cells.flatMap((one) => codeCell.safeParse(one).data ?? [])) {
    const source = [cell.source].flat().join("");
    const [magic, written] = WRITE_FILE.exec(source) ?? [];
    if (magic && written) files.set(written, source.slice(magic.length));
    else if (!source.startsWith("%%") || TIMING.test(source)) code.push(source);
  }
  if (files.size > MOST_WRITTEN_FILES) throw new BadFileError((say) => say.tooMany(MOST_WRITTEN_FILES));
  const joined = `${code.join("\n\n")}\n`;
  const own = extension === ".py" ? joined.replace(MAGIC_LINE, "$1pass  # $2") : joined;
  return own.trim() === "" ? files : new Map([[`${stem}${extension}`, own], ...files]);
}

function parseNotebook(text: string): z.output<typeof notebookSchema> {
  try {
    return notebookSchema.parse(JSON.parse(text));
  } catch {
    throw new BadFileError((say) => say.damagedNotebook);
  }
}
