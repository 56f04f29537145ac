import fc from "fast-check";
import { neighbours8 } from "juiz/reference";

export function around(size: number): number {
  return neighbours8(fc.sample(fc.constant(".".repeat(size)), size), 0, 0).length;
}
