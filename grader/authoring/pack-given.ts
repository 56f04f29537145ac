// The problem's own code in a pack: its provided files and its drivers.
import { gzipSync } from "node:zlib";
import { PACKED_DRIVER } from "../load/read-drivers.ts";
import type { Problem } from "../problem/problem.ts";
import { PROVIDED_FOLDER } from "../problem/read-provided.ts";

/** Matches the names that mean something at the top of a problem's folder. */
const RESERVED =
  /^((problem|cases|languages|solutions|reference|driver|checker|stress|prelude|starter|statement)(\.|\/|$)|provided(\/|$))/i;

/** Each provided file is there twice. The judge reads the one in provided/, and the starter imports the one beside it. */
export function givenFiles({ provided, drivers }: Problem): [name: string, content: Uint8Array][] {
  const entry = (name: string, content: Uint8Array): [string, Uint8Array] => [name, content];
  return [
    ...provided.map(({ name, bytes }) => entry(`${PROVIDED_FOLDER}/${name}`, bytes)),
    ...provided.filter(({ name }) => !RESERVED.test(name)).map(({ name, bytes }) => entry(name, bytes)),
    ...Object.values(drivers).map(({ name, text }) => entry(name + PACKED_DRIVER, gzipSync(text))),
  ];
}
