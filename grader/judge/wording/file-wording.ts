import type { FileFinding } from "../../findings/wrong-file.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { inLang } from "../../messages/lang.ts";
import type { Words } from "./words.ts";

export function fileWords(finding: FileFinding, { files: say, unit, lang }: Catalogue): Words {
  if (finding.kind === "wrote-too-much")
    return { message: say.tooMany(finding.limitFiles, unit.bytes(finding.limitBytes)), hint: say.tooManyHint };
  if (finding.kind === "file-presentation") return { message: say.presentation(finding.name) };
  const { name, fault, other = "", why } = finding;
  const message = fault === "misnamed" ? say.misnamed(name, other) : say.faults[fault](name);
  return { message: why ? `${message} ${inLang(why, lang)}` : message, hint: say.hints[fault] };
}
