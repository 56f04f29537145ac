// What a student typed or pasted into Moodle's or Canvas's editor, which the download holds as a web page.
import { Parser } from "htmlparser2";
import { guessLanguage } from "../../../languages/guess-language.ts";
import { allowedLanguages } from "../../../languages/languages.ts";
import type { Problem } from "../../../problem/problem.ts";
import { BadFileError } from "../item.ts";

/** Canvas puts the assignment's title and the student's name in an h1. */
const NOT_TYPED = new Set(["title", "style", "script", "h1"]);
const LINE_TAGS = /^(p|div|li|tr|pre|blockquote|h\d)$/;
const MOST_DEPTH = 500;

/** The code as one file, or no file where the text has no sign of a language that the problems take. */
export function onlineTextFiles(page: string, stem: string, problems: Problem[]): Map<string, string> {
  const code = codeIn(page);
  const language = guessLanguage(code, problems.flatMap(allowedLanguages));
  return new Map(language ? [[`${stem}${language.extensions[0]}`, code]] : []);
}

/** The page's blocks of code if it has any, and otherwise all its text, with a line for each paragraph. */
function codeIn(page: string): string {
  const prose = new Lines();
  const blocks = new Lines();
  const open: string[] = [];
  const current = (): Lines => (open.includes("pre") ? blocks : prose);
  const parser = new Parser({
    onopentagname(tag) {
      if (open.push(tag) > MOST_DEPTH) throw new BadFileError((say) => say.document);
      if (tag === "br") current().add("\n");
      else if (LINE_TAGS.test(tag)) current().end();
    },
    onclosetag(tag) {
      if (LINE_TAGS.test(tag)) current().end();
      open.pop();
    },
    ontext(text) {
      if (open.some((tag) => NOT_TYPED.has(tag))) return;
      // Outside a block of code, a line end only lays out the page's own source.
      current().add(current() === blocks ? text : text.replace(/^\n[ \n]*/, "").replace(/\n[ \n]*/g, " "));
    },
  });
  parser.end(page);
  // Editors keep indentation as no-break spaces.
  return (blocks.text().trim() ? blocks : prose).text().replaceAll("\u00a0", " ").replaceAll("\u200b", "");
}

class Lines {
  private readonly pieces: string[] = [];

  add(piece: string): void {
    if (piece !== "") this.pieces.push(piece);
  }

  /** Ends the line, unless it is empty. */
  end(): void {
    if (this.pieces.at(-1)?.endsWith("\n") === false) this.pieces.push("\n");
  }

  text(): string {
    return this.pieces.join("");
  }
}
