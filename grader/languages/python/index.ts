import type { Language } from "../language.ts";
import { build } from "./build.ts";
import { emptyReturn, likelyCause } from "./causes.ts";
import { classDeclaration, declaration, HIDING_PREFIXES } from "./declarations.ts";
import { driving } from "./driver.ts";
import { generating } from "./generating.ts";
import { findInterpreter } from "./interpreter.ts";
import { linking } from "./linking.ts";
import { notation } from "./notation.ts";
import { reading } from "./reading.ts";
import { withRecordClasses } from "./records.ts";
import { programStarter, starter } from "./starter.ts";
import { pythonSyntax } from "./syntax/index.ts";
import { tracing } from "./tracing.ts";

export const python: Language = {
  id: "python",
  syntax: pythonSyntax,
  name: "Python",
  extensions: [".py"],
  editorMode: "python",
  dialect: "tuples",
  notation,
  isUntyped: true,
  functionName: (name) => name,
  declaration,
  classDeclaration,
  classes: { prefixes: HIDING_PREFIXES },
  starter,
  programStarter,
  assignment: (name, literal) => `${name} = ${literal}`,
  ...reading,
  linking,
  toolchain: findInterpreter,
  build,
  driving,
  samples: { function: "def double(n):\n    return 2 * n\n", program: "print(42)\n" },
  isRequired: true,
  preludeExtensions: [".py"],
  writesReferences: true,
  generating,
  withRecordClasses,
  tracing,
  speedRank: 60,
  likelyCause,
  emptyReturn,
};
