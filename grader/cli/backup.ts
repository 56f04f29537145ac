import type { Command } from "commander";
import { UsageError } from "../messages/errors.ts";
import type { Lang } from "../messages/lang.ts";
import { serving } from "../messages/serving.ts";
import { escapeControls } from "../support/text.ts";
import { examples, withOutputOptions } from "./options.ts";
import { print, printJson } from "./output.ts";
import { databaseOption } from "./serve.ts";

export function addBackup(program: Command, lang: Lang): void {
  const say = serving[lang];
  withOutputOptions(program.command("backup"), lang)
    .description(say.backup)
    .requiredOption("--data <dir>", say.data)
    .requiredOption("--out <dir>", say.backupOut)
    .addOption(databaseOption(say.database).hideHelp())
    .addHelpText("after", examples(lang, "juiz backup --data juiz-data --out backups/monday"))
    .action(async ({ data, database, out, json }: { data: string; database?: string; out: string; json?: boolean }) => {
      if (database !== undefined) throw new UsageError(say.usePgDump);
      const file = (await import("../service/storage/backup.ts")).backUp(data, out);
      if (json) printJson({ file });
      else print(`${escapeControls(say.backedUp(file, out))}\n`);
    });
}
