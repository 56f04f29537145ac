import { type Command, Option } from "commander";
import type { Lang } from "../messages/lang.ts";
import { serving } from "../messages/serving.ts";
import { ROLES } from "../service/storage/tables.ts";
import { examples, withOutputOptions } from "./options.ts";
import { DEFAULT_PORT, origin, withStorageOptions } from "./serve.ts";
import type { AddOptions, UserOptions } from "./user-run.ts";

export function addUser(program: Command, lang: Lang): void {
  const say = serving[lang];
  const user = program.command("user").description(say.user);
  const command = (name: string): Command =>
    withStorageOptions(withOutputOptions(user.command(name), lang), lang)
      .argument("<name>", say.username)
      .option("--url <url>", say.linkUrl, origin(lang), `http://127.0.0.1:${DEFAULT_PORT}`);
  command("add")
    .description(say.userAdd)
    .addOption(new Option("--role <role>", say.role).choices(ROLES).default("student"))
    .option("--course <id>", say.course, "default")
    .addHelpText("after", examples(lang, "juiz user add teacher --role instructor --data juiz-data"))
    .action(async (name: string, options: AddOptions) => (await import("./user-run.ts")).runAdd(name, options, lang));
  command("link")
    .description(say.userLink)
    .action(async (name: string, options: UserOptions) => (await import("./user-run.ts")).runLink(name, options, lang));
}
