import { type Command, InvalidArgumentError, Option } from "commander";
import { catalogue } from "../messages/catalogue.ts";
import { LANGS, type Lang, localeLang } from "../messages/lang.ts";

export interface CommonOptions {
  json?: boolean;
  problems: string;
  sandbox: boolean;
}

export interface JudgingOptions extends CommonOptions {
  seed?: number;
  stress: boolean;
  jobs?: number;
  cache: boolean;
}

/** Read before the rest, because the help and the errors of the rest are in that language. */
export function langOf(argv: string[]): Lang {
  const given = argv
    .join(" ")
    .match(/(?<=(?:^| )--lang[ =])\S+/g)
    ?.at(-1);
  return LANGS.find((lang) => lang === given) ?? localeLang();
}

export function withCommonOptions(command: Command, lang: Lang): Command {
  const { help } = catalogue(lang);
  command.option("--problems <dir>", help.problems, "problems");
  return withOutputOptions(command, lang).option("--no-sandbox", help.noSandbox);
}

export function withOutputOptions(command: Command, lang: Lang): Command {
  const { help } = catalogue(lang);
  return command.option("--json", help.json).addOption(new Option("--lang <lang>", help.lang).choices(LANGS));
}

/** A command that judges one file at a time still takes `--jobs` and `--no-cache`, so that scripts can share flags. */
export function withJudgingOptions(command: Command, lang: Lang, many = false): Command {
  const { help } = catalogue(lang);
  return withCommonOptions(command, lang)
    .option("--seed <n>", help.seed, wholeNumber(0, 2 ** 32 - 1, lang))
    .option("--no-stress", help.noStress)
    .addOption(new Option("--jobs <n>", help.jobs).argParser(wholeNumber(1, 256, lang)).hideHelp(!many))
    .addOption(new Option("--no-cache", help.noCache).hideHelp(!many));
}

export function wholeNumber(least: number, most: number, lang: Lang): (text: string) => number {
  return (text) => {
    if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(catalogue(lang).usage.wholeNumber(least, most));
  };
}

export function decimal(lang: Lang): (text: string) => number {
  return (text) => {
    if (/^\d+([.,]\d+)?$/.test(text)) return Number(text.replace(",", "."));
    throw new InvalidArgumentError(catalogue(lang).usage.number);
  };
}

export function examples(lang: Lang, ...lines: string[]): string {
  return `\n${catalogue(lang).help.examples}\n${lines.map((line) => `  ${line}`).join("\n")}`;
}
