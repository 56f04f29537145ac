import type { BrokenRule } from "../../../findings/broken-rule.ts";
import type { Code } from "../../../findings/program-error.ts";
import { kindOfTask } from "../../../kinds/kinds.ts";
import type { Language } from "../../../languages/language.ts";
import { allFiles, type SourceFile } from "../../../languages/sources.ts";
import { askSyntax, ParseFailed } from "../../../languages/syntax/ask.ts";
import type { Outline } from "../../../languages/syntax/outline.ts";
import { shownName, sortOfEntry } from "../../../languages/syntax/rule-entries.ts";
import type { Syntax } from "../../../languages/syntax/syntax.ts";
import { type CodeRules, combined, hasDemands } from "../../../problem/code-rules.ts";
import type { Problem } from "../../../problem/problem.ts";
import type { Needs } from "../../../problem/signature.ts";
import type { Task } from "../../../problem/task.ts";
import type { Sandbox } from "../../../sandbox/sandbox.ts";
import { quotedLine } from "../banned.ts";
import { firstBreach, type PlacedBreach, type Subject } from "./breaches.ts";
import { CallGraph } from "./call-graph.ts";
import { Subjects } from "./subjects.ts";

/**
 * By the name of each of these tasks, the first rule on code that the student's files break for it. It rejects if a
 * file defeats the parser. The names in the problem's own `banned` are left to `bannedFinding`.
 */
export async function brokenRules(
  { language, sources }: Code,
  problem: Pick<Problem, "rules" | "needs">,
  tasks: Task[],
  sandbox: Sandbox,
): Promise<Map<string, BrokenRule>> {
  const { syntax } = language;
  const { rules, needs } = problem;
  const general = { ...rules, banned: rules.banned.filter((entry) => sortOfEntry(entry, syntax) !== "name") };
  if (!syntax || tasks.length === 0 || !(hasDemands(general) || general.banned.length > 0 || rules.functions))
    return new Map();
  const outlines = await outlinesOf(allFiles(sources), syntax, sandbox);
  const check = new RuleCheck(outlines, syntax, language, namesIn(needs), general, rules.functions ?? {});
  return new Map(
    tasks.flatMap((task) => {
      const broken = check.ofTask(kindOfTask(task).call.needs(task));
      return broken ? [[task.name, broken]] : [];
    }),
  );
}

function outlinesOf(files: SourceFile[], syntax: Syntax, sandbox: Sandbox): Promise<[SourceFile, Outline][]> {
  return Promise.all(
    files.map(async (file) => {
      const source = syntax.outline.readable?.(file.text) ?? file.text;
      return [file, await askSyntax(sandbox, { syntax, source, question: "outlineOf", input: undefined })];
    }),
  );
}

export function namesIn({ functions = [], classes = [] }: Partial<Needs>): string[] {
  return [...functions, ...classes].map(({ name }) => name);
}

class RuleCheck {
  private readonly graph: CallGraph;
  private readonly subjects: Subjects;
  private readonly isParserLost: boolean;

  constructor(
    outlines: [SourceFile, Outline][],
    syntax: Syntax,
    private readonly language: Language,
    private readonly taskNames: string[],
    private readonly general: CodeRules,
    private readonly byFunction: Record<string, CodeRules>,
  ) {
    this.graph = new CallGraph(outlines, syntax.outline);
    this.subjects = new Subjects(this.graph, language, taskNames);
    this.isParserLost = outlines.some(([{ owner }, { hasErrors }]) => owner === "student" && hasErrors);
  }

  /** A task answers for its own code, for its methods, and for any function with rules that is no task's. */
  ofTask(needs: Partial<Needs>): BrokenRule | undefined {
    const names = namesIn(needs);
    const isConcerned = (name: string): boolean => {
      const [first = ""] = name.split(".");
      return !names.includes(name) && (names.includes(first) || !this.taskNames.includes(first));
    };
    const found = [
      ...(names.length > 0 ? [] : [this.check(this.general, this.subjects.unnamed(needs))]),
      ...names.map((name) => this.ofAsked(name)),
      ...Object.entries(this.byFunction).map(([name, rules]) => isConcerned(name) && this.ofOther(name, rules)),
    ];
    return found.find(Boolean) || undefined;
  }

  /** The program has loaded with this name, so one that cannot be seen is defined in some unusual way. */
  private ofAsked(name: string): BrokenRule | undefined {
    const rules = combined(this.general, Object.hasOwn(this.byFunction, name) ? this.byFunction[name] : undefined);
    const subject = this.subjects.named(name);
    const broken = this.check(rules, subject ?? this.subjects.allButTests(name));
    if (!subject && broken?.rule === "lacks") this.refuseIfLost(name);
    return broken;
  }

  private ofOther(name: string, rules: CodeRules): BrokenRule | undefined {
    const subject = this.subjects.named(name);
    if (subject) return this.check(rules, subject);
    this.refuseIfLost(name);
    return { kind: "rule", rule: "undefined", subject: shownName(name, this.language) };
  }

  private refuseIfLost(name: string): void {
    if (this.isParserLost) throw new ParseFailed(`The parser could not find ${name}, so its rules were not checked`);
  }

  private check(rules: CodeRules, subject: Subject): BrokenRule | undefined {
    const placed = firstBreach(rules, subject, this.graph, this.language);
    return placed && asFinding(placed, subject);
  }
}

function asFinding({ breach, part, line }: PlacedBreach, { name: subject }: Subject): BrokenRule {
  return {
    kind: "rule",
    ...breach,
    subject,
    ...(part && { file: part.file.name, line: line ?? part.line }),
    ...(part && line && { code: quotedLine(part.file.text, line) }),
  };
}
