import type { Catalogue } from "../../messages/catalogue.ts";
import type { PointerFault } from "../../values/pointer-fault.ts";
import type { Words } from "./words.ts";

export function pointerWords({ kind, param, said = 0, found = 0 }: PointerFault, say: Catalogue["pointers"]): Words {
  return { message: say.fault[kind](param ?? say.result, said, found), hint: say.hint[kind] };
}
