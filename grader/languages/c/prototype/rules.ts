// What a statement says of an answer that does not simply come as the returned value.

import type { Catalogue } from "../../../messages/catalogue.ts";
import type { Plan } from "./plan.ts";

export function answerRules({ signature: { name }, parts }: Plan, say: Catalogue["pointers"]): string[] {
  const holders = parts.flatMap((part) => (part.from === "slot" ? part.slot.name : []));
  const details = parts.flatMap((part) => {
    if (part.from === "position") return say.pointsInto(name, part.slot.name);
    if (part.from !== "slot") return [];
    return [
      ...(part.slot.passing.how === "array" ? [say.hasRoom(part.slot.name)] : []),
      ...(part.count === "returned" ? [say.returnsLength(name, part.slot.name)] : []),
      ...(part.isReturned ? [say.returnsArgument(name, part.slot.name)] : []),
    ];
  });
  return [...(holders.length > 0 ? [say.leavesIn(name, holders.join(", "))] : []), ...details];
}
