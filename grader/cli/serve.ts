import { type Command, InvalidArgumentError, Option } from "commander";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { serving } from "../messages/serving.ts";
import { examples, wholeNumber, withCommonOptions } from "./options.ts";
import type { ServeOptions, WorkerOptions } from "./run-serve.ts";

export const DEFAULT_PORT = 8080;

export function withStorageOptions(command: Command, lang: Lang): Command {
  return command.requiredOption("--data <dir>", serving[lang].data).addOption(databaseOption(serving[lang].database));
}

/** It has no parser, because commander would repeat a faulty value, password and all. */
export function databaseOption(help: string): Option {
  return new Option("--database <url>", help).env("JUIZ_DATABASE");
}

function withMonitorOptions(command: Command, lang: Lang): Command {
  return command
    .option("--metrics-port <n>", serving[lang].metricsPort, wholeNumber(0, 65_535, lang))
    .option("--metrics-host <address>", serving[lang].metricsHost, "127.0.0.1");
}

export function addServe(program: Command, lang: Lang): void {
  const say = serving[lang];
  withMonitorOptions(withStorageOptions(withCommonOptions(program.command("serve"), lang), lang), lang)
    .description(say.serve)
    .option("--port <n>", say.port, wholeNumber(0, 65_535, lang), DEFAULT_PORT)
    .option("--host <address>", say.host, "127.0.0.1")
    .option("--url <url>", say.url, origin(lang))
    .option("--proxies <n>", say.proxies, wholeNumber(0, 10, lang))
    .option("--jobs <n>", say.serveJobs, wholeNumber(0, 256, lang))
    .addHelpText("after", examples(lang, "juiz serve --data juiz-data"))
    .action(async (options: ServeOptions) => (await import("./run-serve.ts")).runServe(options, lang));
}

export function addWorker(program: Command, lang: Lang): void {
  const say = serving[lang];
  withMonitorOptions(withStorageOptions(program.command("worker"), lang), lang)
    .description(say.worker)
    .option("--jobs <n>", say.jobs, wholeNumber(1, 256, lang))
    .option("--no-sandbox", catalogue(lang).help.noSandbox)
    .action(async (options: WorkerOptions) => (await import("./run-serve.ts")).runWorker(options, lang));
}

export function origin(lang: Lang): (text: string) => string {
  return (text) => {
    const url = URL.canParse(text) ? new URL(text) : undefined;
    if (url && /^https?:$/.test(url.protocol) && url.pathname === "/") return url.origin;
    throw new InvalidArgumentError(serving[lang].badUrl);
  };
}
