// Before a student is blamed for calls that do not compile, they are compiled with code that is known to fit.

import { allSignatures, type Signature } from "../../problem/signature.ts";
import type { Target } from "../language.ts";
import { type SourceFile, singleFile } from "../sources.ts";
import { classCall } from "./classes/call.ts";
import { classDeclaration, memberHeaders, objectsOf, standInClasses } from "./classes/declaration.ts";
import { prove } from "./compile.ts";
import { type Binding, type CallSource, functionsInput, identifier } from "./functions.ts";
import { layoutOf } from "./layout.ts";
import type { Driver } from "./toolchain.ts";

const stub = (header: string): string => `${header} { __builtin_abort(); }`;

/** Throws unless the calls compile with functions and classes that are declared just as the statement says. */
export async function proveCalls(driver: Driver, binding: Binding, target: Target): Promise<void> {
  const usualCall = (signature: Signature): CallSource => binding.calls(signature, { texts: [] })[0];
  const proveWith = (signatures: Signature[], code: string[], calls: CallSource[], others: SourceFile[]) => {
    const above = [...binding.preamble(signatures), ...new Set(signatures.flatMap(binding.definitions))];
    const source = ["#pragma GCC system_header", ...above, ...code, ""].join("\n");
    const layout = layoutOf(driver, { ...singleFile(driver.file, source), others });
    return prove(driver, target, functionsInput(driver, layout, calls));
  };
  const takesObjects = (one: Signature): boolean => objectsOf({ functions: [one], classes: [] }).length > 0;
  const plain = target.functions.filter((one) => !takesObjects(one));
  const given = (plain[0]?.given?.cpp ?? []).filter(({ name }) => name !== "");
  const headers = given.map((file) => ({ ...file, owner: "problem" as const }));
  if (plain.length > 0) await proveWith(plain, plain.map(binding.header).map(stub), plain.map(usualCall), headers);

  // These are proved without the provided headers, whose classes would clash with those that stand in for them.
  const functions = target.functions.filter(takesObjects).map((one) => ({ ...one, given: undefined }));
  const classes = standInClasses({ functions, classes: target.classes });
  if (classes.length === 0) return;
  const code = [
    ...classes.map(({ name }) => `class ${identifier(name)};`),
    ...classes.map(classDeclaration),
    ...[...classes.flatMap(memberHeaders).map(({ header }) => header), ...functions.map(binding.header)].map(stub),
  ];
  const calls = [...functions.map(usualCall), ...target.classes.map((one) => classCall(one))];
  await proveWith(allSignatures({ functions, classes }), code, calls, []);
}
