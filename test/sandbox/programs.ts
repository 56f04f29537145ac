import { afterAll, beforeAll, describe, onTestFinished } from "vitest";
import { openSandbox } from "../../grader/judge/open-sandbox.ts";
import { findInterpreter } from "../../grader/languages/python/interpreter.ts";
import { canConfine, describeNeeding } from "../support/needs.ts";

const python = await findInterpreter();
const confines = await canConfine();

export const NO_INPUT = Buffer.alloc(0);
export const LIMITS = {
  cpuMs: 20_000,
  idleMs: 20_000,
  memoryBytes: 256 << 20,
  outputBytes: 1 << 20,
  replyBytes: 1 << 20,
  keptBytes: 1 << 20,
};

export const line = (request) => Buffer.from(`${JSON.stringify(request)}\n`);
export const bytesOf = (texts) =>
  Object.fromEntries(Object.entries(texts).map(([name, text]) => [name, Buffer.from(text)]));
export const textsOf = (files) => Object.fromEntries(Object.entries(files).map(([name, data]) => [name, `${data}`]));

/** A Python program that is started like any other command. */
export const script = (code, permissions = {}) => ({
  command: [python.command[0], "-S", "-u", "code/main.py"],
  env: python.env,
  readable: [...python.readable, python.command[0]],
  files: bytesOf({ "code/main.py": `import os, sys, time\n${code}` }),
  ...permissions,
});

/** The Python runner, which the confined sandbox forks from its host. */
export const warm = (permissions = {}) => ({
  command: [...python.command, python.script],
  warm: true,
  env: python.env,
  readable: [...python.readable, python.command[0]],
  ...permissions,
});

/** Code that prints the names of the attempts that were not refused. */
export const trying = (attempts) =>
  Object.entries(attempts)
    .map(([name, code]) => `try: ${code}; print("${name}")\nexcept PermissionError: pass`)
    .join("\n");

/** Runs one suite against each sandbox. */
export function describeBoth(title, suite) {
  const against = (choice) => () => {
    const opened = {};
    beforeAll(async () => {
      Object.assign(opened, await openSandbox(choice));
    });
    afterAll(() => opened.sandbox.close());
    const open = async (program) => {
      const session = await opened.sandbox.open(program);
      onTestFinished(() => session.close());
      return session;
    };
    const execute = async (program, execution = {}, limits = {}) =>
      (await (await open(program)).execute([{ stdin: NO_INPUT, ...execution }], { ...LIMITS, ...limits }))[0];
    suite({ isConfined: choice === "required", sandbox: () => opened.sandbox, open, execute });
  };
  describeNeeding("Landlock and libseccomp", confines, `${title}, confined`, against("required"));
  describe(`${title}, portable`, against("none"));
}
