import type { Command } from "commander";
import { catalogue } from "../messages/catalogue.ts";
import { client } from "../messages/client.ts";
import type { Lang } from "../messages/lang.ts";
import { examples, withOutputOptions } from "./options.ts";
import type { SubmitOptions } from "./submit-run.ts";

export function addSubmit(program: Command, lang: Lang): void {
  const say = client[lang];
  withOutputOptions(program.command("submit"), lang)
    .description(say.submit)
    .argument("<problem>", say.problem)
    .argument("<file...>", catalogue(lang).help.file)
    .option("--server <url>", say.server)
    .option("--token <token>", say.token)
    .option("--assignment <id>", say.assignment)
    .addHelpText("after", examples(lang, "juiz submit accessible-stones stones.py --server https://judge.example.edu"))
    .action(async (problem: string, paths: string[], options: SubmitOptions) =>
      (await import("./submit-run.ts")).runSubmit(problem, paths, options, lang),
    );
}
