// Gives any kind of exercise the files of its cases. An input without a folder passes through untouched.

import type { Finding, ProgramError } from "../../findings/finding.ts";
import { verdictOf } from "../../findings/finding.ts";
import type { Observation } from "../../languages/observation.ts";
import type { Request } from "../../languages/request.ts";
import { ProblemError } from "../../problem/problem.ts";
import type { WrittenTexts } from "../../problem/run-files.ts";
import type { Input, Outcome, Task, Trial } from "../../problem/task.ts";
import { sum } from "../../support/arithmetic.ts";
import { encodeBytes } from "../../support/bytes.ts";
import { tidy } from "../../values/output.ts";
import type { Type } from "../../values/type.ts";
import type { Assessing, Calling, CaseField, Kind, Reading, Showing } from "../kind.ts";
import { textIn, wrongFile } from "./assess.ts";
import { compareFile } from "./compare.ts";
import { fileRules, linesAfter, linesBefore, withShownFiles } from "./show.ts";

const TEXT: Type = { kind: "str" };
const TEXTS: Type = { kind: "dict", keys: TEXT, values: { kind: "optional", of: TEXT } };

export function withFiles(kind: Kind): Kind {
  const size = (input: Input): number =>
    kind.inputs.size(input) + sum(Object.values(input.folder?.files ?? {}).map(({ length }) => length));
  return {
    read: reading(kind.read),
    inputs: { ...kind.inputs, size },
    call: calling(kind.call),
    assess: assessing(kind.assess),
    show: showing(kind.show),
  };
}

/** The outcome as its kind knows it. */
function withoutWrites(outcome: Outcome): Outcome {
  const { writes, ...rest } = outcome;
  return writes ? rest : outcome;
}

function plainTrial<Of extends Trial>(trial: Of): Of {
  return trial.expected.writes ? { ...trial, expected: withoutWrites(trial.expected) } : trial;
}

function reading(read: Reading<Task, Input>): Reading<Task, Input> {
  const { writeFiles } = read;
  return {
    ...read,
    lackOfAnswer: (input, stated) =>
      input.folder?.writes.length && !stated.writes
        ? "does not say what its files must hold, and there is no reference"
        : read.lackOfAnswer(input, stated),
    write: (trial) => [...read.write(plainTrial(trial)), ...fileFields(trial)],
    writeFiles:
      writeFiles &&
      ((trial, name) => {
        const own = writeFiles(plainTrial(trial), name);
        return { ...own, fields: [...own.fields, ...fileFields(trial)] };
      }),
  };
}

/** The inverse of read-case.ts. */
function fileFields({ input: { folder }, expected }: Trial): CaseField[] {
  const fields: CaseField[] = [];
  const asField = (key: string, texts: WrittenTexts): CaseField => [
    key,
    { type: TEXTS, value: { $dict: Object.entries(texts) } },
  ];
  if (folder?.earlier) fields.push(["continues", { name: "true" }]);
  if (folder && Object.keys(folder.files).length > 0) fields.push(asField("files", folder.files));
  if (expected.writes) fields.push(asField("writes", expected.writes));
  else if (folder?.writes.length) fields.push(["writes", { type: { kind: "list", of: TEXT }, value: folder.writes }]);
  return fields;
}

function calling(call: Calling<Task, Input>): Calling<Task, Input> {
  return {
    ...call,
    request: (input) => requestWithFiles(input, call.request),
    reference(task, code) {
      const use = call.reference(task, code);
      return {
        ...use,
        request: (input) => requestWithFiles(input, use.request),
        outcome(input, observation) {
          const outcome = use.outcome(input, observation);
          return outcome instanceof ProblemError ? outcome : { ...outcome, ...writtenIn(observation, input) };
        },
      };
    },
  };
}

/** The request with its input's files. The names and contents of those that it must write are no part of it. */
function requestWithFiles(input: Input, requestFor: (input: Input) => Request): Request {
  const { folder } = input;
  if (!folder) return requestFor(input);
  return {
    ...requestFor(input),
    files: Object.fromEntries(Object.entries(folder.files).map(([name, text]) => [name, encodeBytes(text)])),
    earlier: folder.earlier && requestWithFiles(folder.earlier, requestFor),
  };
}

function writtenIn({ folder }: Observation, input: Input): Outcome {
  const names = input.folder?.writes ?? [];
  return names.length > 0 ? { writes: Object.fromEntries(names.map((name) => [name, textIn(folder, name)])) } : {};
}

function assessing(assess: Assessing<Task, Input>): Assessing<Task, Input> {
  const { checkerArguments } = assess;
  return {
    ...assess,

    async run(trial, observation, criteria) {
      if (!trial.input.folder) return assess.run(trial, observation, criteria);
      const own = await assess.run(plainTrial(trial), observation, criteria);
      const verdict = verdictOf(own.finding);
      const hasAnswered = verdict === "accepted" || verdict === "presentation-error";
      const wrong = hasAnswered ? await wrongFile(trial, observation, criteria.arbiter) : undefined;
      return wrong ? { finding: wrong, warnings: [] } : { ...own, finding: amongFiles(own.finding) };
    },

    checkerArguments:
      checkerArguments &&
      ((trial, answer) => {
        const { folder } = trial.input;
        return [
          ...checkerArguments(trial, answer),
          ...(folder ? [{ $dict: Object.entries(folder.files), record: "" }] : []),
        ];
      }),

    agrees: (input, stated, given) =>
      assess.agrees(input, withoutWrites(stated), withoutWrites(given)) && differingFiles(stated, given).length === 0,

    async reconcile(input, stated, reference, arbiter) {
      const own = await assess.reconcile(input, withoutWrites(stated), reference && withoutWrites(reference), arbiter);
      for (const name of reference ? differingFiles(stated, reference) : []) {
        const text = reference?.writes?.[name];
        if (typeof text !== "string" || stated.writes?.[name] === null) return undefined;
        const ruling = await arbiter.ruleOnFile?.({ input, expected: stated }, name, text);
        if (ruling?.kind !== "accepted") return undefined;
      }
      const writes = stated.writes ?? reference?.writes;
      return own && writes ? { ...own, writes } : own;
    },

    wrongAnswer(failure) {
      const { finding, observation } = failure;
      if (finding.kind !== "file" && finding.kind !== "file-presentation")
        return assess.wrongAnswer(plainTrial(failure));
      const text = textIn(observation.folder, finding.name);
      return text === null ? `no ${finding.name}` : `${finding.name} holds ${tidy(text)}`;
    },
  };
}

function differingFiles({ writes = {} }: Outcome, given: Outcome): string[] {
  return Object.entries(writes)
    .filter(([name, text]) => compareFile(name, text, given.writes?.[name] ?? null) !== "same")
    .map(([name]) => name);
}

/** The same finding, without the hints that take opening a file for a mistake. */
function amongFiles(finding: Finding): Finding {
  const { ioFault, ...rest } = finding;
  if ("error" in rest && isMissingFile(rest.error)) return { ...rest, error: { ...rest.error, stumble: "fileName" } };
  return ioFault?.cause === "freopen" || ioFault?.cause === "readsFile" ? rest : finding;
}

function isMissingFile({ stumble, name, message }: ProgramError): boolean {
  return stumble === "forbidden" && /FileNotFound|NoSuchFile|^ENOENT: no such file/m.test(`${name}\n${message}`);
}

function showing(show: Showing<Task, Input>): Showing<Task, Input> {
  const { answerJson } = show;
  return {
    ...show,
    rules: (task, language, say, isAlone) => [
      ...show.rules(task, language, say, isAlone),
      ...fileRules(task, language, say),
    ],
    input(input, language) {
      const files = input.folder?.files ?? {};
      return show.input(input, language) + (Object.keys(files).length > 0 ? ` ${JSON.stringify(files)}` : "");
    },
    example: (trial, oneOfMany, language, say) => [
      ...linesBefore(trial.input, say),
      ...show.example(plainTrial(trial), oneOfMany, language, say),
      ...linesAfter(trial, say),
    ],
    answerJson: answerJson && ((trial) => ({ ...answerJson(trial), writes: trial.expected.writes })),
    failure(failure, criteria) {
      const shown = show.failure(plainTrial(failure), criteria);
      const runsBefore = ({ folder }: Input): string[] =>
        folder?.earlier ? [...runsBefore(folder.earlier), show.input(folder.earlier, criteria.language)] : [];
      return failure.input.folder ? withShownFiles(shown, failure, runsBefore(failure.input)) : shown;
    },
  };
}
