import type { Content, Note } from "../imported.ts";
import { noteOf, unusable, type Words } from "./notes.ts";
import { QUESTION_TYPES, type QuestionType } from "./question-types.ts";
import { typeWithTemplate } from "./template.ts";
import type { Element } from "./xml.ts";

const TWIG = /\{[{%#]/;
const TEXT_BOXES = ["", "ace", "none"];

/** A question that is being read, with the files and the notes gathered so far. */
export class Question {
  readonly files: Record<string, Content> = Object.create(null);
  readonly notes: Note[] = [];
  /** What students must do here that they need not in CodeRunner. The statement ends with these. */
  readonly rules: Words[] = [];
  readonly type: QuestionType;

  /** Throws `Unusable` for a question whose settings make CodeRunner judge it in a way that Juiz cannot. */
  constructor(readonly xml: Element) {
    this.type = readType(xml);
    if (xml.setting("twigall") === "1" && usesTwig(xml)) throw unusable((say) => say.twig);
    const box = xml.setting("uiplugin");
    if (!TEXT_BOXES.includes(box.toLowerCase())) throw unusable((say) => say.answerBox(box));
    if (Number(xml.setting("attachmentsrequired")) > 0 || xml.child("answerfiles").files().size > 0)
      throw unusable((say) => say.attachments);
  }

  addRule(words: Words): void {
    this.rules.push(words);
    this.note((say) => say.newRule(words(say)));
  }

  note(words: Words): void {
    this.notes.push(noteOf(words));
  }
}

function readType(xml: Element): QuestionType {
  const { type: kind = "" } = xml.attributes;
  if (kind !== "coderunner") throw unusable((say) => say.otherKind(kind));
  const name = xml.setting("coderunnertype");
  if (Number(xml.setting("prototypetype")) > 0) throw unusable((say) => say.prototype(name));
  const usual = QUESTION_TYPES.get(name);
  if (!usual) throw unusable((say) => say.otherType(name));
  const type = typeWithTemplate(usual, templateOf(xml));
  const language = xml.setting("language").toLowerCase() || usual.sandboxName;
  if (!type || language !== usual.sandboxName) throw unusable((say) => say.template);
  return type;
}

/** Before CodeRunner 3.1, a question had one template for a single test and another for all of them. */
function templateOf(xml: Element): string {
  const [single, combined] = [xml.setting("pertesttemplate"), xml.setting("combinatortemplate")];
  return xml.setting("template") || (xml.setting("enablecombinator") === "0" ? single : combined || single);
}

function usesTwig(xml: Element): boolean {
  const tests = xml.child("testcases").all("testcase");
  return [
    ...["questiontext", "answer", "answerpreload"].map((name) => xml.text(name)),
    ...tests.flatMap((test) => ["testcode", "stdin", "expected", "extra"].map((name) => test.text(name))),
  ].some((text) => TWIG.test(text));
}
