import * as z from "zod";
import { closest } from "../support/text.ts";
import { ProblemError } from "./problem.ts";
import type { YamlNode } from "./yaml/node.ts";
import { entriesOf, textOf } from "./yaml/node.ts";
import { child, describeNode, nearest, toPlain } from "./yaml-tree.ts";

type Issue = z.core.$ZodIssue;

const TYPE_WORDS: Record<string, string> = {
  object: "a map of keys and values",
  record: "a map of keys and values",
  array: "a list",
  string: "text",
  number: "a number",
  int: "a whole number",
  boolean: "true or false",
};

/** The data of a YAML file if it fits the schema; otherwise throws an error that points at the line to mend. */
export function validate<Schema extends z.ZodType>(schema: Schema, root: YamlNode): z.output<Schema> {
  // The schema is not compiled, because each is used too few times to repay that.
  const parsed = schema.safeParse(toPlain(root), { jitless: true });
  if (parsed.success) return parsed.data;
  throw explain(mostTelling(parsed.error.issues), root);
}

/** An error message for a strict object that knows its own keys, and so can suggest one. */
function unknownKeyMessage(known: () => string[]): (issue: z.core.$ZodRawIssue) => string | undefined {
  return (issue) => {
    if (issue.code !== "unrecognized_keys") return undefined;
    const suggestion = closest(issue.keys[0] ?? "", known());
    return suggestion ? `Did you mean "${suggestion}"?` : `The keys here are: ${known().join(", ")}.`;
  };
}

/** Picks the issue to report. An unknown key comes first, since a misspelt key also shows up as a missing one. */
function mostTelling(issues: Issue[]): Issue {
  const issue = issues.find(({ code }) => code === "unrecognized_keys") ?? (issues[0] as Issue);
  if (issue.code !== "invalid_union") return issue;
  const branch = issue.errors.find((errors) => !errors.some(rejectsOutright));
  if (!branch) return issue;
  const inner = mostTelling(branch);
  return { ...inner, path: [...issue.path, ...inner.path] };
}

/** Whether a value is of another kind altogether. A union rejects it so if each of its branches does. */
function rejectsOutright(issue: Issue): boolean {
  if (issue.path.length > 0) return false;
  if (issue.code !== "invalid_union") return issue.code === "invalid_type" || issue.code === "invalid_value";
  return issue.errors.length > 0 && issue.errors.every((errors) => errors.some(rejectsOutright));
}

function explain(issue: Issue, root: YamlNode): ProblemError {
  const node = nearest(root, issue.path);
  const where = issue.path.filter((step) => typeof step === "string").join(".");
  const prefix = where && `${where}: `;
  if (issue.code === "unrecognized_keys" || issue.code === "invalid_key") {
    const [holder, name] =
      issue.code === "invalid_key"
        ? [nearest(root, issue.path.slice(0, -1)), issue.path.at(-1)]
        : [node, issue.keys[0]];
    const key = entriesOf(holder).find(([key]) => textOf(key) === name)?.[0] ?? node;
    if (issue.code === "unrecognized_keys")
      return new ProblemError(key, `${prefix}unknown key "${name as string}". ${issue.message}`);
    return new ProblemError(key, `${prefix}expected ${issue.issues[0]?.message}, found ${describeNode(key)}.`);
  }
  const present = issue.path.reduce<YamlNode | undefined>((parent, step) => child(parent, String(step)), root);
  if (!present) return new ProblemError(node, `${prefix}this key is missing. Add it, with ${expectation(issue)}.`);
  return new ProblemError(node, `${prefix}expected ${expectation(issue)}, found ${describeNode(node)}.`);
}

function expectation(issue: Issue): string {
  const isDefaultMessage = /^(Invalid|Too)/.test(issue.message);
  if (!isDefaultMessage) return issue.message;
  switch (issue.code) {
    case "invalid_type":
      return TYPE_WORDS[issue.expected] ?? "a value";
    case "invalid_value":
      return issue.values.length > 1 ? `one of ${issue.values.join(", ")}` : String(issue.values[0]);
    case "too_small":
      if (issue.origin !== "number") return `at least ${issue.minimum} item`;
      return `${issue.inclusive ? "at least" : "more than"} ${issue.minimum}`;
    case "too_big":
      return `at most ${issue.maximum}`;
    default:
      return "something else";
  }
}

/** A map in which an unknown key is an error. */
export function strict<Shape extends z.core.$ZodLooseShape>(shape: Shape) {
  return z.strictObject(shape, { error: unknownKeyMessage(() => Object.keys(shape)) });
}
