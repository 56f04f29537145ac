// `juiz judge` alone. It is bundled apart, so that a student does not wait for the other commands to load.

import "./head-start.ts";
import { runCommandLine } from "./command-line.ts";
import { addJudge } from "./judge.ts";

runCommandLine([addJudge]);
