import type { Command } from "commander";
import type { Lang } from "../messages/lang.ts";
import { serving } from "../messages/serving.ts";
import { escapeControls } from "../support/text.ts";
import { examples, withOutputOptions } from "./options.ts";
import { print, printJson } from "./output.ts";
import { databaseOption } from "./serve.ts";

export function addMove(program: Command, lang: Lang): void {
  const say = serving[lang];
  withOutputOptions(program.command("move"), lang)
    .description(say.move)
    .requiredOption("--data <dir>", say.data)
    .addOption(databaseOption(say.moveTarget).makeOptionMandatory())
    .addHelpText("after", examples(lang, "juiz move --data juiz-data --database postgres://juiz@db.example.edu/juiz"))
    .action(async ({ data, database, json }: { data: string; database: string; json?: boolean }) => {
      const rows = await (await import("../service/storage/move.ts")).moveDatabase(data, database);
      if (json) printJson({ rows });
      else print(`${escapeControls(say.moved(rows.users ?? 0, rows.submissions ?? 0, data))}\n`);
    });
}
