import { passedArguments } from "../../problem/calls.ts";
import type { Outcome } from "../../problem/task.ts";
import { needsConstruction } from "../../values/construction.ts";
import { literal } from "../../values/literal.ts";
import { afterType } from "../../values/objects.ts";
import { tidy } from "../../values/output.ts";
import type { Parameter, Type } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import { ObjectCode } from "../object-code.ts";
import { paragraphs, prefixed, type StarterExample, type StarterPlan } from "../starter.ts";
import { code, conditions, plainRepr } from "./matches.ts";
import { notation } from "./notation.ts";

/** Lines that doctest would take for its own, and characters that a source file should not hold. */
const AWKWARD = /^\s*(>>>|\.\.\.|Traceback|<BLANKLINE>)|[^\P{C}\n]|[\u2028\u2029]/mu;
const IMPORTS = {
  "math.is": "import math",
  "itertools.islice(": "import itertools",
  "contextlib.redirect_stdout(": "import contextlib, io",
};
const USED_NAMES = ["got", "out", "list", "len", "all", "zip", "set", "float", "print", "math", "io"];

/**
 * Doctests that allow what the judge allows: rounding, another order, a subclass. They ignore printed spacing.
 * An example with files is only described, because running it would write over the student's own.
 */
export function doctestLines(examples: StarterExample[], say: StarterPlan["say"]): string[] {
  const tests = examples.map((example) =>
    example.hasFiles ? prefixed("# ", example.lines) : new Doctest(example, say).write(),
  );
  const text = tests.flat().join("\n");
  const imports = Object.entries(IMPORTS).flatMap(([use, line]) => (text.includes(use) ? [`>>> ${line}`] : []));
  return paragraphs([imports, ...tests]);
}

class Doctest {
  private readonly lines: string[] = [];
  private readonly objects = new ObjectCode(notation);
  private readonly printed: string;
  /** What is printed is collected and compared at the end, where it cannot simply stand under the call. */
  private readonly collects: boolean;

  constructor(
    private readonly example: StarterExample,
    private readonly say: StarterPlan["say"],
  ) {
    const { call, expected } = example;
    this.printed = tidy(expected.prints ?? "");
    this.collects =
      call.signature.prints &&
      (Boolean(expected.steps ?? expected.raises) || this.printed === "" || AWKWARD.test(this.printed));
  }

  write(): string[] {
    const { call, expected } = this.example;
    const { name, returns, owner } = call.signature;
    const changed = call.signature.params.filter((param) => param.name in (expected.after ?? {}));
    const variable = (param: string): string => (param === name || USED_NAMES.includes(param) ? `${param}_` : param);
    if (this.collects) this.lines.push(">>> out = io.StringIO()");
    const args = passedArguments(call).flatMap(({ value, keyword, omitted }, index) => {
      const param = call.signature.params[index];
      const kept = param && changed.includes(param) ? variable(param.name) : undefined;
      if (omitted && !kept) return [];
      const text = this.written(param && { ...param, name: variable(param.name) }, value);
      if (kept && kept !== text) this.lines.push(`>>> ${kept} = ${text}`);
      return [(keyword ? `${keyword}=` : "") + (kept ?? text)];
    });
    const made = `${owner ? `${args.shift()}.` : ""}${name}(${args.join(", ")})`;
    if (expected.steps) this.steps(made);
    else this.call(made, returns, expected);
    for (const param of changed)
      this.compare(variable(param.name), afterType(param), expected.after?.[param.name] ?? null);
    if (this.collects && expected.prints !== undefined)
      this.lines.push(
        `>>> out.getvalue().split() == ${literal(notation, this.printed)}.split() or out.getvalue()`,
        "True",
      );
    // An example with a list or a tree that is too large to write as code is left out.
    return this.objects.isCut ? [] : this.lines;
  }

  private steps(construction: string): void {
    this.run(`obj = ${construction}`);
    for (const { call, expected } of this.example.steps) {
      const { name, isAttribute, returns } = call.signature;
      const args = passedArguments(call).map(({ value }, index) => this.written(call.signature.params[index], value));
      this.call(`obj.${name}${isAttribute ? "" : `(${args.join(", ")})`}`, returns, expected);
    }
  }

  /** An argument's code. The statements that make its objects ready are added first. */
  private written(param: Parameter | undefined, tagged: Value): string {
    const text = literal(notation, param ? this.coded(param, tagged) : tagged);
    // A step's result is dropped, because doctest would expect to find it under the statement.
    for (const line of this.objects.takeLines()) this.lines.push(`>>> ${/^\S+ = /.test(line) ? "" : "_ = "}${line}`);
    return text;
  }

  private coded(param: Parameter, tagged: Value): Value {
    const { objects } = this;
    return needsConstruction(param.type)
      ? objects.structures(param, tagged, false)
      : objects.argument(param.type, tagged);
  }

  private call(made: string, type: Type, { returns = null, raises }: Outcome): void {
    const call = type.kind === "list" && type.take !== undefined ? taken(made, type.take) : made;
    if (raises !== undefined) {
      const attempt = `...     ${this.quiet(call)}`;
      const caught = `...     print("${raises}")`;
      this.lines.push(">>> try:", attempt, `... except ${raises}:`, caught, raises);
    } else if (type.kind === "none") this.run(call);
    else if (this.example.oneOfMany) this.run(`got = ${call}`, `  # ${this.say.oneOfMany} ${code(type, returns)}`);
    else if (!this.example.call.signature.prints && plainRepr(type, returns)) this.compare(call, type, returns);
    else {
      this.run(`got = ${call}`);
      this.compare("got", type, returns);
    }
  }

  private run(statement: string, comment = ""): void {
    if (this.collects) this.lines.push(`>>> ${this.quiet(statement)}${comment}`);
    else if (!this.example.call.signature.prints) this.lines.push(`>>> ${statement}${comment}`);
    else {
      const printed = this.printed.split("\n").map((line) => line || "<BLANKLINE>");
      this.lines.push(`>>> ${statement}${comment}  # doctest: +NORMALIZE_WHITESPACE`, ...printed);
    }
  }

  private quiet(statement: string): string {
    return this.collects ? `with contextlib.redirect_stdout(out): ${statement}` : statement;
  }

  /** Tests an expression's value. Ending in `or got` shows the wrong answer, where a bare comparison would show False. */
  private compare(expression: string, type: Type, value: Value): void {
    const repr = plainRepr(type, value);
    const [first, ...rest] = conditions(expression, type, value);
    if (repr) this.lines.push(`>>> ${expression}`, repr);
    else if (value === null) this.lines.push(`>>> ${first}`, "True");
    else if (rest.length === 0) this.lines.push(`>>> ${first} or ${expression}`, "True");
    else this.lines.push(`>>> (${first}`, ...rest.map((more) => `...  and ${more}`), `... ) or ${expression}`, "True");
  }
}

function taken(generator: string, count: number): string {
  return Number.isFinite(count) ? `list(itertools.islice(${generator}, ${count}))` : `list(${generator})`;
}
