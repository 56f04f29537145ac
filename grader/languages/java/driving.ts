import type { Driving } from "../language.ts";
import { blockComment } from "../starter.ts";
import { build } from "./build.ts";
import { buildCases } from "./cases.ts";

/** Matches what javac says while it parses a file, before it has looked at any other. */
const OF_THE_PARSER =
  /^((\S+|class, interface,.*|\S+(, \S+)*,? or \S+) expected|illegal (start|character|escape)|reached end of file|unclosed |not a statement)/;

export const driving: Driving = {
  build,
  buildCases,
  comment: blockComment,
  isOwnFault: ({ message }) => OF_THE_PARSER.test(message),
};
