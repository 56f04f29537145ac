import { isBuiltin } from "node:module";
import { posix } from "node:path";
import { compileFunction } from "node:vm";
import type { DriverRequest } from "./driver.ts";
import { FILENAME } from "./errors.ts";
import { type Linked, linkedRequire } from "./modules.ts";

export interface LoadRequest {
  /** The body of a CommonJS function. */
  load: string;
  awaits?: boolean;
  linked?: Linked;
  /** It is a whole program. */
  isProgram?: boolean;
  /** With `isProgram`: it runs in place of the file's own main. */
  driver?: DriverRequest;
  /** See `Target`. */
  isBesideMain?: boolean;
  /** Runs first, in a scope around the file. */
  prelude?: string;
  /** It is a reference: see `Target`. */
  lenient?: boolean;
  /** The names that each wanted function may have. */
  spellings: Record<string, string[]>;
  /** The classes of nodes and of containers. */
  nodeClasses?: string[];
  /** The class of each wanted function that is a method of its first argument. */
  owners?: Record<string, string>;
  /** The functions that the file declares at its top level. */
  declared: string[];
}

export type StudentFunction = (...args: unknown[]) => unknown;
export type FindClass = (name: string) => unknown;

type Loaded =
  | { functions: Map<string, StudentFunction>; defined: string[]; findClass: FindClass }
  | { syntax: { message: string } };
type Found = Record<string, unknown>;

// These are never taken for the student's, though a problem may ask for `escape` or `parseInt`.
const BUILT_IN = new Map(
  Object.entries(Object.getOwnPropertyDescriptors(globalThis)).map(([name, { value }]) => [name, value]),
);

// The file is compiled once, since a process loads no other. Each call makes a new scope, and keeps V8's work.
let run: ReturnType<typeof compileFunction> | undefined;

/** Runs the file in a new scope of the main realm, where arrays are still `instanceof Array`. */
export async function loadModule(request: LoadRequest, onRequire: (module: object) => void): Promise<Loaded> {
  try {
    run ??= compileFunction(wrap(request), ["module", "exports", "require", "__filename", "__dirname"], {
      filename: FILENAME,
      lineOffset: -1 - (request.prelude ?? "").split("\n").length,
    });
  } catch (error) {
    return { syntax: { message: String(error) } };
  }
  // The module gets a parent, so that `if (!module.parent)` knows that the file is being imported.
  const module = { exports: {} as unknown, parent: {} };
  const require = linkedRequire(request.linked, module, requirer(onRequire));
  const body = run(module, module.exports, require, FILENAME, ".");
  const unexported: Found = (await body.call(module.exports)) ?? {};
  const exported: Found = Object(module.exports);
  const main = [exported.default, exported].find((value) => typeof value === "function");
  const wanted = Object.entries(request.spellings);
  const functions = new Map<string, StudentFunction>();
  const findClass = classFinder([unexported, exported], request.linked, require);
  for (const [name, spellings] of wanted) {
    const owner = request.owners?.[name];
    if (owner) {
      const method = methodOf(findClass(owner), spellings);
      if (method) functions.set(name, method);
      continue;
    }
    const places = [exported, Object(exported.default), unexported];
    const named = places.flatMap((place) => spellings.map((spelling) => bound(place, spelling))).find(Boolean);
    const isMain =
      typeof main === "function" && (spellings.includes(main.name) || (wanted.length === 1 && isNameless(main)));
    const found = named ?? (isMain ? main : undefined);
    if (found) functions.set(name, found as StudentFunction);
  }
  const names = [...new Set([...request.declared, ...Object.keys(exported)])];
  const methods =
    functions.size < wanted.length ? request.declared.flatMap((name) => methodsOf(name, unexported[name])) : [];
  return { functions, defined: [...names, ...methods], findClass };
}

/** Looks in the file, then in the files beside it, which a function that only reads nodes need not import. */
function classFinder(scopes: Found[], linked: Linked | undefined, require: (name: string) => unknown): FindClass {
  const exportedBy = (file: string, name: string): unknown => {
    const exports: Found = Object(require(`./${posix.relative(posix.dirname(linked?.entry ?? ""), file)}`));
    return [exports[name], exports.default, exports].find((one) => typeof one === "function");
  };
  return (name) => {
    const own = scopes.map((scope) => scope[name]).find((one) => typeof one === "function");
    const defines = new RegExp(String.raw`\bclass _?${name}\b|\b${name} = class\b`);
    const file = own ? undefined : linked?.files.find((one) => one.name !== linked.entry && defines.test(one.code));
    return file ? exportedBy(file.name, name) : own;
  };
}

/** A method as a function, whose first argument is the object. */
function methodOf(owner: unknown, spellings: string[]): StudentFunction | undefined {
  const method = spellings.map((name) => Object(owner).prototype?.[name]).find((one) => typeof one === "function");
  return method && ((object, ...args) => Reflect.apply(method, object, args));
}

/** A class's own methods, static or not, as `Class.method`. */
function methodsOf(name: string, value: unknown): string[] {
  if (typeof value !== "function" || !value.prototype) return [];
  return [value.prototype, value]
    .flatMap((holder) => Object.entries(Object.getOwnPropertyDescriptors(holder)))
    .flatMap(([key, member]) => (typeof member.value === "function" && key !== "constructor" ? `${name}.${key}` : []));
}

// Adds a last statement that hands over the functions which the file did not export. The file gets a function of its
// own, so that it may declare a `module` or an `exports`.
function wrap({ load, awaits, prelude = "", spellings, declared, nodeClasses = [] }: LoadRequest): string {
  const names = [
    ...[...Object.values(spellings).flat(), ...nodeClasses].filter(isIdentifier),
    ...declared.filter((name) => load.includes(`class ${name} `)),
  ];
  const lookups = names.map((name) => `${name}: typeof ${name} === "function" ? ${name} : null`);
  const body = `${load}\n;return {${lookups.join()}};`;
  return `${prelude}\n;module.exports = exports; return ${awaits ? "async " : ""}function () {\n${body}};`;
}

function isIdentifier(name: string): boolean {
  try {
    compileFunction(`let ${name};`);
    return true;
  } catch {
    return false;
  }
}

function bound(holder: Found, name: string): unknown {
  const value = Object.hasOwn(holder, name) ? holder[name] : undefined;
  if (typeof value !== "function" || value === BUILT_IN.get(name)) return undefined;
  // A class is left unbound, because a bound one has none of its static members.
  const isClass = Object.getOwnPropertyDescriptor(value, "prototype")?.writable === false;
  return isClass ? value : value.bind(holder);
}

/** Whether a function has no name of its own. As the default export, it can only be the one that is asked for. */
function isNameless(value: unknown): boolean {
  return typeof value === "function" && /^(|default|\w+_default)$/.test(value.name);
}

export function requirer(onRequire: (module: object) => void): (name: string) => unknown {
  return (name) => {
    if (!isBuiltin(name)) throw new Error(`Cannot find module '${name}'`);
    const module = require(name);
    onRequire(module);
    return module;
  };
}
