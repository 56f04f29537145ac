import * as z from "zod";
import { ownMembers } from "../../languages/class-members.ts";
import type { ProblemFiles } from "../../problem/files.ts";
import { readType } from "../../problem/read-type.ts";
import {
  identifierSchema,
  paramsSchema,
  printsSchema,
  raisesSchema,
  strict,
  typeSchema,
} from "../../problem/schema.ts";
import type { Method } from "../../problem/signature.ts";
import { constructorOf, hasStructure } from "../../problem/signature.ts";
import type { Call, ClassInput, ClassTask, ExpectedCall, Outcome } from "../../problem/task.ts";
import type { YamlNode } from "../../problem/yaml/node.ts";
import { entriesOf, textOf } from "../../problem/yaml/node.ts";
import { child, isTrue, listOf, nearest, unexpected } from "../../problem/yaml-tree.ts";
import { STEPS } from "../../values/objects.ts";
import type { Parameter } from "../../values/type.ts";
import { byName } from "../../values/type.ts";
import type { Arguments } from "../../values/value.ts";
import { declaredBy, functionReading, NOTHING_TO_EXPECT, readParams } from "../function/read.ts";
import { readArguments, readOutcome, refuseProgramKeys } from "../function/read-call.ts";
import { argumentsField, outcomeFields } from "../function/write-call.ts";
import type { CaseField, Reading } from "../kind.ts";
import { isStaticIn, memberNodes, readStructure, refuseUnknownStatics, structureKeys } from "./read-structure.ts";

const methodSchema = strict({
  params: z.record(identifierSchema, typeSchema).nullish(),
  returns: typeSchema.optional(),
  changes: z.array(identifierSchema).optional().describe("The parameters that the method must change in place"),
  raises: raisesSchema,
}).nullable();

const classSchema = strict({
  params: paramsSchema,
  raises: raisesSchema,
  prints: printsSchema,
  methods: z.record(identifierSchema, methodSchema).optional(),
  attributes: z.record(identifierSchema, typeSchema).optional(),
  compared: z
    .array(identifierSchema)
    .min(1)
    .optional()
    .describe("The members by which a returned or changed object is compared; left out, its attributes and __str__"),
  ...structureKeys,
});

const stepSchema = strict({
  call: z.string().describe("A method or an attribute"),
  args: z.record(z.string(), z.unknown()).nullish(),
  expect: z.unknown().optional(),
  after: z.record(z.string(), z.unknown()).optional(),
  raises: z.string().optional(),
});

export const classReading: Reading<ClassTask, ClassInput> = {
  problemKeys: { classes: z.record(identifierSchema, classSchema).optional() },
  caseKeys: {
    ...functionReading.caseKeys,
    steps: z.array(stepSchema).optional().describe("For a class: what is done to the object"),
  },
  tasks: (root, files) =>
    readClasses(root, files).filter(({ name }) => !isTrue(child(nearest(root, ["classes", name]), "provided"))),
  cases: (task, entries, files) => entries.map(({ node, heading }) => ({ ...heading, ...readCase(task, node, files) })),

  lackOfAnswer({ task }, { raises, prints, steps = [] }) {
    const isComplete = steps.every((step) => Object.keys(step).length > 0) && (!task.prints || prints !== undefined);
    return raises !== undefined || isComplete ? undefined : NOTHING_TO_EXPECT;
  },

  declaredTypes: (task) => [
    ...declaredBy(constructorOf(task), ["classes", task.name]),
    ...ownMembers(task).flatMap((member) =>
      member.isAttribute
        ? { type: member.returns, path: ["classes", task.name, "attributes", member.name] }
        : declaredBy(member, ["classes", task.name, "methods", member.name]),
    ),
  ],

  write: ({ input: { task, args, steps }, expected }) => [
    ["call", { name: task.name }],
    argumentsField(task.params, args),
    ["steps", { items: steps.map((step, index) => stepFields(step, expected.steps?.[index] ?? {})) }],
    ...outcomeFields(constructorOf(task), expected),
  ],
};

/** Every class of problem.yaml, with those that students are given. */
function readClasses(root: YamlNode, files: ProblemFiles): ClassTask[] {
  const all = child(root, "classes");
  const classes: ClassTask[] = [];
  for (const [key, node] of entriesOf(all)) {
    const structure = readStructure(node, classes, all);
    const read = { ...readClass(textOf(key), node, all, files), ...structure };
    if (read.methods.length === 0 && !hasStructure(read) && !isTrue(child(node, "provided")))
      throw unexpected(node, "a class with `methods` or `attributes`");
    classes.push(read);
  }
  return classes;
}

function readClass(name: string, node: YamlNode, all: YamlNode | undefined, files: ProblemFiles): ClassTask {
  const params = readParams(child(node, "params"), files);
  if (params.some((param) => param.name === STEPS))
    throw unexpected(nearest(node, ["params", STEPS]), `no parameter called ${STEPS}`, "Rename it.");
  const methods = memberNodes(node, all).map(
    (member): Method => ({
      ...(member.isAttribute ? readAttribute : readMethod)(member.name, member.node, params),
      ...(isStaticIn(member.owner, member.name) && { isStatic: true }),
      ...(member.owner !== node && { isInherited: true }),
    }),
  );
  refuseUnknownStatics(node, methods);
  const raises = listOf(child(node, "raises")).map(textOf);
  return { kind: "class", name, params, prints: isTrue(child(node, "prints")), raises, methods };
}

/** `earlier` are the constructor's parameters, which a method's constraints may name. */
function readMethod(name: string, node: YamlNode, earlier: Parameter[]): Method {
  const returns = child(node, "returns");
  const params = entriesOf(child(node, "params")).map(([key, type]) => ({
    name: textOf(key),
    type: readType(type, earlier),
  }));
  return {
    name,
    params,
    returns: returns ? readType(returns, earlier) : { kind: "none" },
    prints: false,
    changes: listOf(child(node, "changes")).map(textOf),
    raises: listOf(child(node, "raises")).map(textOf),
  };
}

function readAttribute(name: string, type: YamlNode, earlier: Parameter[]): Method {
  return {
    name,
    params: [],
    returns: readType(type, earlier),
    prints: false,
    changes: [],
    raises: [],
    isAttribute: true,
  };
}

function readCase(task: ClassTask, node: YamlNode, files: ProblemFiles): { input: ClassInput; stated: Outcome } {
  refuseProgramKeys(node);
  if (child(node, "expect"))
    throw unexpected(nearest(node, ["expect"]), "each `expect` of a class inside one of its `steps`");
  const args = readArguments(node, task.params, files);
  const scope = byName(task.params, args);
  const stated = readOutcome(node, constructorOf(task), scope, files);
  const steps = listOf(child(node, "steps")).map((step) => readStep(step, task.methods, scope, files));
  return {
    input: { task, args, steps: steps.map(({ call }) => call) },
    stated: stated.raises === undefined ? { ...stated, steps: steps.map(({ expected }) => expected) } : stated,
  };
}

function readStep(node: YamlNode, methods: Method[], scope: Arguments, files: ProblemFiles): ExpectedCall {
  const signature = methods.find(({ name }) => name === textOf(child(node, "call")));
  if (!signature) throw unexpected(nearest(node, ["call"]), `one of ${methods.map(({ name }) => name).join(", ")}`);
  const call = { signature, args: readArguments(node, signature.params, files, scope) };
  const hasOneOutcome = signature.returns.kind === "none" && signature.raises.length === 0;
  return { call, expected: { ...(hasOneOutcome && { returns: null }), ...readOutcome(node, signature, scope, files) } };
}

function stepFields({ signature, args }: Call, expected: Outcome): CaseField[] {
  const given = signature.params.length > 0 ? [argumentsField(signature.params, args)] : [];
  return [["call", { name: signature.name }], ...given, ...outcomeFields(signature, expected)];
}
