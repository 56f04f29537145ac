// DOMjudge adds a file of `key = value` lines to the Kattis format.
import type { Package, Settings } from "./package.ts";

export const DOMJUDGE_FILE = "domjudge-problem.ini";

/** Matches one setting. A quoted value may span lines, and a semicolon starts a comment after a bare one. */
const SETTING = /^[ \t]*([\w-]+)[ \t]*=[ \t]*(?:"((?:\\.|[^\\"])*)"|'([^']*)'|([^;\n]*))/gm;
/** The settings that name a script on DOMjudge's server, each with the script that is used anyway. */
const USUAL_SCRIPTS = { special_compare: "compare", special_run: "run" };
const MOST_CHARACTERS = 100_000;

/** Reads the package's domjudge-problem.ini, if it has one, and notes each script that it names. */
export async function readDomjudgeSettings(kattis: Package): Promise<Settings> {
  const text = kattis.has(DOMJUDGE_FILE) ? await kattis.text(DOMJUDGE_FILE) : "";
  const settings: Record<string, string> = Object.create(null);
  for (const [, key = "", double, single, bare = ""] of text.slice(0, MOST_CHARACTERS).matchAll(SETTING))
    settings[key.toLowerCase()] = (double?.replace(/\\(["\\])/g, "$1") ?? single ?? bare).replace(/\s+/g, " ").trim();
  for (const [key, usual] of Object.entries(USUAL_SCRIPTS)) {
    const script = settings[key];
    if (script && script !== usual) kattis.note((say) => say.serverScript(key, script));
  }
  return { ...settings, timelimit: /^[\d.]+/.exec(settings.timelimit ?? "")?.[0] };
}
