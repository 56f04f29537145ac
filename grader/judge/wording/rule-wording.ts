import type { BrokenRule } from "../../findings/broken-rule.ts";
import type { Catalogue } from "../../messages/catalogue.ts";
import { entryWords } from "../../messages/rules.ts";
import type { Words } from "./words.ts";

export function ruleWords(broken: BrokenRule, { rules: say }: Catalogue): Words {
  const { subject: who = say.yourCode, line, code } = broken;
  switch (broken.rule) {
    case "uses":
      return { message: say.uses(who, entryWords(broken.entry, say), line, broken.inside), code };
    case "lacks": {
      const usual = broken.entry.text === "recursion" ? say.hint.recursion : undefined;
      const message = say.lacks(who, entryWords(broken.entry, say), line);
      return { message, hint: broken.isElsewhere ? say.hint.elsewhere : usual };
    }
    case "recurses": {
      const [name = who, ...others] = broken.cycle;
      return { message: others.length > 0 ? say.callsBack(name, others, line) : say.callsItself(name, line), code };
    }
    case "too-long":
      return { message: say.tooLong(who, broken.lines, broken.most, line), hint: say.hint.lines };
    case "undefined":
      return { message: say.undefined(who) };
  }
}
