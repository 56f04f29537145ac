// Rewrites the top level of translated code: to load its definitions alone, or to run it with some variables preset.
// It counts on esbuild, which starts each statement on a line of its own. No line is moved.

import { reading } from "./reading.ts";

const CONTINUATION = /^(else\b|\s+\S)/;
const DEFINITION = /^((async )?function[ *]|class )/;
const DECLARATION = /^(const|let|var) /;
const ASSIGNMENT = /^[\p{ID_Continue}$.]+ = /u;

interface Statement {
  text: string;
  /** The same without its strings and comments. */
  code: string;
}

/** The code runs up to where its main reads, exits or fails. From there on only its definitions and assignments run. */
export function withMainStopped(translated: string): string {
  const guarded = statementsOf(translated).map(({ text, code }) => {
    if (DEFINITION.test(code) || !/[\p{L}\d]/u.test(code)) return text;
    const runsAlways = DECLARATION.test(code) || ASSIGNMENT.test(code);
    const attempt = `try { ${text.replace(DECLARATION, "var ")} } catch { juizHasStopped = true; }`;
    return runsAlways ? attempt : `if (!juizHasStopped) ${attempt}`;
  });
  return `${guarded.join("\n")}\nvar juizHasStopped;`;
}

/** The code as a function that runs it with its arguments in these variables, whatever values it starts them with. */
export function withPresets(translated: string, functionName: string, names: string[]): string {
  const unmentioned = new Set(names);
  const preset = (name: string): string => `${name} = juizPresets[${names.indexOf(name)}];`;
  const body = statementsOf(translated).map(({ text, code }) => {
    if (DEFINITION.test(code)) return text;
    const words: string[] = code.match(/[\p{ID_Continue}$]+/gu) ?? [];
    const firstSeen = [...unmentioned].filter((name) => words.includes(name));
    for (const name of firstSeen) unmentioned.delete(name);
    const isStarted = (name: string): boolean =>
      words.indexOf(name) === words.lastIndexOf(name) && new RegExp(`(^|[ ,[])${name}( =|[,\\]])`).test(code);
    const started = DECLARATION.test(code) || ASSIGNMENT.test(code) ? firstSeen.filter(isStarted) : [];
    return started.length > 0 ? `${text.replace(DECLARATION, "var ")} ${started.map(preset).join(" ")}` : text;
  });
  const start = `var ${names.join(", ")}; ${names.map(preset).join(" ")}`;
  return `exports.${functionName} = function (...juizPresets) { ${start} { ${body.join("\n")}\n} };`;
}

/** A statement goes on while a bracket is open, until a line ends it, and through any `else` on a line of its own. */
function statementsOf(translated: string): Statement[] {
  const masked = reading.codeOnly(translated).split("\n");
  const statements: Statement[] = [];
  let depth = 0;
  let isEnded = true;
  for (const [index, text] of translated.split("\n").entries()) {
    const code = masked[index] ?? "";
    const last = statements.at(-1);
    if (last && (depth > 0 || !isEnded || CONTINUATION.test(text) || endsDoLoop(last, code))) {
      last.text += `\n${text}`;
      last.code += `\n${code}`;
    } else statements.push({ text, code });
    depth += code.replace(/[^([{]/g, "").length - code.replace(/[^)\]}]/g, "").length;
    if (code.trim() !== "") isEnded = code.trimEnd().endsWith(";") || code === "}";
  }
  return statements;
}

function endsDoLoop({ code: before }: Statement, code: string): boolean {
  return /^do\n/.test(before) && /^while \(.*\);$/.test(code);
}
