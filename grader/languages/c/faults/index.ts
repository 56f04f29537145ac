import { byRules, type Complaint, type PlainFault } from "../../plain-fault.ts";
import { GRAMMAR_RULES } from "./grammar.ts";
import { NAME_RULES } from "./names.ts";
import { VALUE_RULES } from "./values.ts";

const RULES = [...GRAMMAR_RULES, ...NAME_RULES, ...VALUE_RULES];

export function plainFault(complaint: Complaint): PlainFault | undefined {
  const fault = byRules(RULES, complaint);
  return fault && complaint.message.includes("[-Werror") ? { ...fault, isWarning: true } : fault;
}
