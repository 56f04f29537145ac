import type { ProblemFiles } from "../../problem/files.ts";
import { readPrinted } from "../../problem/lost-text.ts";
import { ProblemError } from "../../problem/problem.ts";
import { readValue } from "../../problem/read-value.ts";
import type { Signature } from "../../problem/signature.ts";
import type { Outcome } from "../../problem/task.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { entriesOf, textOf } from "../../problem/yaml/node.ts";
import { child, nearest, unexpected } from "../../problem/yaml-tree.ts";
import { closest } from "../../support/text.ts";
import { argumentsViolation, type Violation, violation } from "../../values/constraints.ts";
import { afterType } from "../../values/objects.ts";
import type { Parameter, Type } from "../../values/type.ts";
import type { Arguments, Value } from "../../values/value.ts";

/** The `args` of a case or of a step. `outer` holds the earlier arguments that their constraints may name. */
export function readArguments(
  entry: YamlNode,
  params: Parameter[],
  files: ProblemFiles,
  outer: Arguments = {},
  { key, noun } = { key: "args", noun: "parameter" },
): Value[] {
  const place = nearest(entry, [key]);
  const given = child(entry, key);
  const node = given?.kind === "scalar" && given.value !== null ? files.yaml(given.text, given) : given;
  refuseUnknownKeys(
    node,
    noun,
    params.map(({ name }) => name),
  );
  const nodes = params.map(({ name }) => child(node, name));
  const args = params.map((param, index) => {
    const argument = nodes[index];
    if (argument) return readValue(param.type, argument, files);
    if (param.default !== undefined) return param.default;
    throw new ProblemError(node ?? place, `${key}: the ${noun} "${param.name}" has no value. Add it.`);
  });
  const broken = argumentsViolation(params, args, outer);
  if (!broken) return args;
  const [position = 0, ...path] = broken.path;
  throw constraintError(params[position]?.name ?? "", nodes[position] ?? place, { ...broken, path });
}

/** What a case or a step says that a call does. */
export function readOutcome(node: YamlNode, signature: Signature, scope: Arguments, files: ProblemFiles): Outcome {
  const [expect, prints, after, raises] = ["expect", "prints", "after", "raises"].map((key) => child(node, key));
  if (raises && !signature.raises.includes(textOf(raises))) {
    throw unexpected(
      raises,
      `an exception listed in the \`raises\` of ${signature.name}`,
      "Add it there, in problem.yaml.",
    );
  }
  if (raises && expect) throw unexpected(expect, "no `expect` in a case that raises", "Remove one of them.");
  if (prints && !signature.prints) {
    throw unexpected(prints, "no `prints`", `Declare \`prints: true\` for ${signature.name} in problem.yaml first.`);
  }
  const outcome: Outcome = {};
  if (expect) outcome.returns = readChecked("expect", signature.returns, expect, scope, files);
  if (prints) outcome.prints = readPrinted(prints);
  if (raises) outcome.raises = textOf(raises);
  if (after) outcome.after = readAfter(after, signature, files);
  return outcome;
}

/** Reads changed arguments by their types alone, without constraints: a sorted list may come back reversed. */
function readAfter(node: YamlNode, { params, changes }: Signature, files: ProblemFiles): Arguments {
  refuseUnknownKeys(node, "parameter listed in `changes`", changes);
  const given = params.filter(({ name }) => child(node, name));
  return Object.fromEntries(
    given.map((param) => [param.name, readValue(afterType(param), nearest(node, [param.name]), files)]),
  );
}

function readChecked(label: string, type: Type, node: YamlNode, scope: Arguments, files: ProblemFiles): Value {
  const value = readValue(type, node, files);
  const broken = violation(type, value, scope);
  if (broken) throw constraintError(label, node, broken);
  return value;
}

function refuseUnknownKeys(node: YamlNode | undefined, what: string, known: string[]): void {
  const stray = entriesOf(node).find(([key]) => !known.includes(textOf(key)))?.[0];
  if (!stray) return;
  const suggestion = closest(textOf(stray), known);
  const fix = suggestion ? `Did you mean "${suggestion}"?` : `Those are: ${known.join(", ") || "none"}.`;
  throw unexpected(stray, `the name of a ${what}`, fix);
}

function constraintError(label: string, node: YamlNode, { path, expected, found }: Violation): ProblemError {
  const part = label + path.map((index) => `[${index}]`).join("");
  return new ProblemError(
    nearest(node, path),
    `${part}: expected ${expected}, found ${found}. Mend the case or the constraint.`,
  );
}

export function refuseProgramKeys(entry: YamlNode): void {
  const stray = child(entry, "input") ?? child(entry, "output");
  if (stray) throw unexpected(stray, "`args` and `expect`, because `input` and `output` are for a whole program");
}
