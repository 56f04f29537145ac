import "./head-start.ts";
import { Command, CommanderError, Option } from "commander";
import { catalogue } from "../messages/catalogue.ts";
import { LANGS } from "../messages/lang.ts";
import { VERSION } from "../support/install.ts";
import { addBackup } from "./backup.ts";
import { addDoctor } from "./doctor.ts";
import { addExport } from "./export.ts";
import { addGrade } from "./grade.ts";
import { addHarden } from "./harden.ts";
import { addImport } from "./import.ts";
import { addInfer } from "./infer.ts";
import { addJudge } from "./judge.ts";
import { addMove } from "./move.ts";
import { addNew } from "./new.ts";
import { langOf } from "./options.ts";
import { EXIT, reportError } from "./output.ts";
import { addPack } from "./pack.ts";
import { addServe, addWorker } from "./serve.ts";
import { addShow } from "./show.ts";
import { addSubmit } from "./submit.ts";
import { addUser } from "./user.ts";
import { addVerify } from "./verify.ts";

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

for (const add of [
  addJudge,
  addShow,
  addDoctor,
  addGrade,
  addNew,
  addVerify,
  addImport,
  addInfer,
  addExport,
  addHarden,
  addPack,
  addServe,
  addWorker,
  addUser,
  addBackup,
  addMove,
  addSubmit,
])
  add(program, lang);

// A reader that has seen enough, as `head` does, is no failure.
process.stdout.on("error", (error: NodeJS.ErrnoException) =>
  process.exit(error.code === "EPIPE" ? process.exitCode : EXIT.failed),
);

program.parseAsync(argv, { from: "user" }).catch((error) => {
  const wasHelp = error instanceof CommanderError && error.exitCode === 0;
  process.exitCode = wasHelp ? EXIT.done : reportError(error, lang, argv.includes("--json"));
});
