import type { Finding, LinkFault } from "../../findings/finding.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import type { Words } from "./words.ts";

type Say = Catalogue["structures"];

/** Says why some nodes are no list or tree. */
export function linksWords({ param, fault }: Extract<Finding, { kind: "links" }>, say: Say): Words {
  if (fault.kind === "given" && fault.at === "" && param === undefined)
    return { message: say.givenItself, hint: say.hint.given };
  const where = param === undefined ? say.inAnswer : say.inArgument;
  const hint = say.hint[fault.found === "none" ? "link" : fault.kind];
  return { message: `${where} ${faultWords(fault, param, say)}`, hint };
}

/** `param` is the argument that the fault is in. Without it, that is the returned value. */
export function faultWords(fault: LinkFault, param: string | undefined, say: Say): string {
  const start = param ?? say.result;
  const at = start + fault.at;
  const to = start + (fault.to ?? "");
  switch (fault.kind) {
    case "cycle":
    case "shared":
      return say[fault.kind](at, to);
    case "freed":
    case "invalid":
    case "given":
      return say[fault.kind](at);
    case "stray":
      return say.stray(at, fault.found === "none" ? say.nothing : say.ofType(fault.found ?? ""));
    case "link":
      return fault.to === undefined ? say.linkToNothing(at) : say.link(at, to);
    case "size":
      return say.size(at, fault.stated ?? "", fault.counted ?? 0);
  }
}
