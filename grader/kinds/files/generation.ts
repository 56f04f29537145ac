import type { DeclaredFile, TaskFiles } from "../../problem/run-files.ts";
import type { Input, Task } from "../../problem/task.ts";
import type { Structure } from "../../stress/structured-inputs.ts";
import { brief } from "../../values/constraints.ts";
import type { Parameter } from "../../values/type.ts";
import { byName } from "../../values/type.ts";
import type { Value } from "../../values/value.ts";
import { kindOfTask } from "../kinds.ts";
import { fileText } from "./file-text.ts";

/** How one task's inputs are generated: from its kind's values, and from a value for each declared file. */
export interface Generation {
  /** A file's value stands in place of the parameter that names it, or else comes last. It has the file's name. */
  parameters: Parameter[];
  input(values: Value[]): Input;
  /** Nothing can be generated without an arbitrary in stress.ts. */
  needsArbitrary: boolean;
  /** See `Generating.structure`. */
  structure?: Structure;
  /** See `Generating.fromArbitrary`. */
  fromArbitrary?(generated: Value): Value[] | string;
}

export function generationOf(task: Task): Generation {
  const { inputs } = kindOfTask(task);
  const { parameters, fromValues, fromArbitrary } = inputs;
  const structure = inputs.structure?.(task);
  const needsArbitrary = inputs.needsArbitrary && !structure;
  const own = parameters(task);
  const { files } = task;
  if (!files)
    return { parameters: own, input: (values) => fromValues(task, values), needsArbitrary, structure, fromArbitrary };
  const last = files.files.filter(({ param }) => !param);
  const all = [...(files.fixedValues ? [] : own.map((param) => generatedFor(param, files))), ...last.map(asParameter)];
  return {
    parameters: all,
    input(values) {
      const named = byName(all, values);
      const ownValues = own.map(({ name }, index) => namedBy(name, files)?.name ?? values[index] ?? null);
      const held = files.files.map((file) => [file, named[file.name] ?? null] as const);
      const texts = held.flatMap(([file, value]) => (value === null ? [] : [[file.name, fileText(file, value)]]));
      const folder = {
        files: Object.fromEntries(texts),
        writes: files.writes.map(({ name }) => name),
        values: Object.fromEntries(held.map(([{ name }, value]) => [name, value])),
      };
      return { ...fromValues(task, files.fixedValues ?? ownValues), folder };
    },
    needsArbitrary: needsArbitrary && !files.fixedValues,
    structure: structure && withFileParts(structure, own.length, last),
    fromArbitrary:
      fromArbitrary && last.length > 0 ? (generated) => withFileValues(generated, last, fromArbitrary) : fromArbitrary,
  };
}

function namedBy(name: string, { files, writes }: TaskFiles): { name: string } | undefined {
  return [...files, ...writes].find(({ param }) => param === name);
}

function generatedFor(param: Parameter, declared: TaskFiles): Parameter {
  const file = declared.files.find((one) => one.param === param.name);
  if (file) return asParameter(file);
  const written = namedBy(param.name, declared);
  return written ? { name: param.name, type: { kind: "str", oneOf: [written.name] } } : param;
}

function asParameter({ name, type }: DeclaredFile): Parameter {
  return { name, type };
}

/** The same structure, followed by a value for each file. `ownCount` is how many values the structure itself writes. */
function withFileParts({ parts, write, read }: Structure, ownCount: number, files: DeclaredFile[]): Structure {
  const onFirst = (count: number, convert: Structure["write"]) => (values: Value[]) => {
    const converted = convert(values.slice(0, count));
    return converted && [...converted, ...values.slice(count)];
  };
  return {
    parts: [...parts, ...files.map(asParameter)],
    write: onFirst(parts.length, write),
    read: onFirst(ownCount, read),
  };
}

/** Unpacks an array of what the kind's own arbitrary generates, and then a value for each file. */
function withFileValues(
  generated: Value,
  files: DeclaredFile[],
  unpackOwn: (generated: Value) => Value[] | string,
): Value[] | string {
  if (!Array.isArray(generated) || generated.length !== files.length + 1)
    return `expected an array of the input and then ${files.map(({ name }) => name).join(", ")}, found ${brief(generated)}`;
  const [first = null, ...rest] = generated;
  const own = unpackOwn(first);
  return typeof own === "string" ? own : [...own, ...rest];
}
