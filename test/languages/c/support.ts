import { stringify } from "yaml";
import { loadProblem } from "../../../grader/load/load.ts";
import { describeNeeding, succeeds } from "../../support/needs.ts";
import { folderWith } from "../../support/scratch.ts";

const isPresent = succeeds("gcc", "--version") && succeeds("g++", "--version");

export const describeCompiled = (title, suite) => describeNeeding("gcc and g++", isPresent, title, suite);

export const c = (source) => ({ filename: "answer.c", source });
export const cpp = (source) => ({ filename: "answer.cpp", source });

export const problemOf = (problem, cases, files = {}) =>
  loadProblem(
    folderWith({
      "problem.yaml": stringify({ title: "T", statement: "S", ...problem }),
      "cases.yaml": stringify(cases.map((one) => ({ example: true, ...one }))),
      ...files,
    }),
  );

/** A whole program that must print 3. */
export const sum = (files = {}) =>
  problemOf({ program: {}, limits: { memory: "128MB" } }, [{ input: "1 2\n", output: "3\n" }], files);

export const STRICT = { "languages.yaml": "c: { flags: [-ansi, -pedantic, -Wall, -Wextra, -Werror, -lm] }\n" };
