import "./head-start.ts";
import { addBackup } from "./backup.ts";
import { runCommandLine } from "./command-line.ts";
import { addDoctor } from "./doctor.ts";
import { addExport } from "./export.ts";
import { addGrade } from "./grade.ts";
import { addHarden } from "./harden.ts";
import { addImport } from "./import.ts";
import { addInfer } from "./infer.ts";
import { addJudge } from "./judge.ts";
import { addMove } from "./move.ts";
import { addNew } from "./new.ts";
import { addPack } from "./pack.ts";
import { addServe, addWorker } from "./serve.ts";
import { addShow } from "./show.ts";
import { addSubmit } from "./submit.ts";
import { addUser } from "./user.ts";
import { addVerify } from "./verify.ts";

runCommandLine([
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
]);
