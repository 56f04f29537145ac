import { existsSync, realpathSync } from "node:fs";
import { resolve, sep } from "node:path";

const real = (path: string): string => (existsSync(path) ? realpathSync(path) : resolve(path));

export function isInside(path: string, folder: string): boolean {
  const [inner, outer] = [real(path), real(folder)];
  return inner === outer || inner.startsWith(outer.endsWith(sep) ? outer : outer + sep);
}
