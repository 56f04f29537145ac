import { Command, CommanderError, Option } from "commander";
import { catalogue } from "../messages/catalogue.ts";
import type { Lang } from "../messages/lang.ts";
import { LANGS } from "../messages/lang.ts";
import { VERSION } from "../support/install.ts";
import { langOf } from "./options.ts";
import { EXIT, reportError } from "./output.ts";

/** Reads the command line, and runs whichever of these commands it names. */
export function runCommandLine(commands: ((program: Command, lang: Lang) => void)[]): void {
  const argv = process.argv.slice(2);
  const lang = langOf(argv);
  const say = catalogue(lang);

  const program = new Command("juiz")
    .description(say.help.juiz)
    .version(VERSION, "-V, --version", say.help.version)
    .helpOption("-h, --help", say.help.help)
    .helpCommand("help [command]", say.help.help)
    .addOption(new Option("--lang <lang>").choices(LANGS).hideHelp())
    .configureOutput({ outputError: (text, write) => write(say.parserWords(text)) })
    .configureHelp({
      styleTitle: (title) => say.help.titles[title as "Usage:"] ?? title,
      styleOptionDescription: say.parserWords,
    })
    .showHelpAfterError(say.help.seeHelp)
    .addHelpText("after", `\n${say.help.exitStatus}`)
    .exitOverride();

  for (const add of commands) add(program, lang);

  // A reader that has seen enough, as `head` does, is no failure.
  process.stdout.on("error", (error: NodeJS.ErrnoException) =>
    process.exit(error.code === "EPIPE" ? process.exitCode : EXIT.failed),
  );

  program.parseAsync(argv, { from: "user" }).catch((error) => {
    const wasHelp = error instanceof CommanderError && error.exitCode === 0;
    process.exitCode = wasHelp ? EXIT.done : reportError(error, lang, argv.includes("--json"));
  });
}
