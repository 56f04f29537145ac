import { fitsIntegers } from "../../problem/integer-bits.ts";
import type { Language } from "../language.ts";
import { build } from "./build.ts";
import { likelyCause } from "./causes.ts";
import { driving } from "./driving.ts";
import { plainFault } from "./faults.ts";
import { findJdk } from "./jdk.ts";
import { linking } from "./linking.ts";
import { notation } from "./notation.ts";
import { reading } from "./reading.ts";
import { programStarter, starter } from "./starter.ts";
import { javaSyntax } from "./syntax/index.ts";
import { cannotExpress, classDeclaration, declaration, javaName } from "./types.ts";

export const java: Language = {
  id: "java",
  syntax: javaSyntax,
  name: "Java",
  extensions: [".java"],
  editorMode: "java",
  dialect: "arrays",
  notation,
  functionName: javaName,
  declaration,
  cannotExpress,
  classDeclaration,
  classes: { hasInterfaces: true },
  functionsAreMethods: true,
  sharedIntegers: { min: -128, max: 127 },
  holds: fitsIntegers,
  starter,
  programStarter,
  ...reading,
  linking,
  toolchain: findJdk,
  build,
  driving,
  samples: {
    function: "class Solution {\n  static int double_(int n) {\n    return 2 * n;\n  }\n}\n",
    program: 'class Main {\n  public static void main(String[] args) {\n    System.out.println("42");\n  }\n}\n',
  },
  takesFlags: true,
  speedRank: 30,
  plainFault,
  likelyCause,
};
