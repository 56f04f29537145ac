import { CST, Lexer } from "yaml";
import { type Place, ProblemError } from "../problem.ts";

/** The most scalars, lists and maps in one file, counting again what each alias repeats. */
export const MAX_VALUES = 5_000_000;
export const MAX_NESTING = 200;

export function tooManyError(place: Place): ProblemError {
  return new ProblemError(place, "too many values, or nested too deeply. Does an alias refer to itself?");
}

/** Matches a number, or a short list of them. */
const ITEM = String.raw`(?:-?[\d.]{1,30}|\[-?\d[-\d., ]{0,60}\])`;
const FLOW_RUN = new RegExp(String.raw`(?<=[[,]\s{0,40})${ITEM}(?:,\s{0,40}${ITEM}){1,1000}`, "g");
const BLOCK_RUN = new RegExp(String.raw`(?<=^( {0,40})- )${ITEM}(?:\n\1- ${ITEM}){1,1000}$`, "gm");
/** Starts the word that stands for a run of numbers. It is from Unicode's private area. */
const RUN = "\ue000";

/** Refuses a file that spells out too many values. It only counts them, which is far quicker than reading them. */
export function refuseTooManyValues(file: string, source: string): void {
  if (source.length <= MAX_VALUES) return;
  let values = 0;
  for (const lexeme of new Lexer().lex(withRunsCounted(source))) {
    if (lexeme === CST.SCALAR || /^[[{"'*]/.test(lexeme)) values++;
    else if (lexeme.startsWith(RUN)) values += (Number(lexeme.slice(1)) || 1) - 1;
    if (values <= MAX_VALUES) continue;
    const cause = `the file is over the limit of ${MAX_VALUES / 1e6} million values.`;
    throw new ProblemError({ file }, `${cause} Make it smaller, or describe a large value with \`pattern\`.`);
  }
}

/**
 * Replaces each run of numbers by one word that holds their count, because the lexer is slow on millions of them.
 * Inside a text or a comment the word starts no lexeme, so it is not counted.
 */
function withRunsCounted(source: string): string {
  const counted = (run: string): string => RUN + (run.match(/[\d.]+|\[/g)?.length ?? 1);
  return source.replace(FLOW_RUN, counted).replace(BLOCK_RUN, counted);
}
