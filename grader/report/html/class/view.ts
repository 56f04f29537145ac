import type { ClassResults, StudentResult } from "../../../classroom/results.ts";
import { type Catalogue, catalogue } from "../../../messages/catalogue.ts";
import { inLang, type Lang } from "../../../messages/lang.ts";
import { pages } from "../../../messages/pages.ts";
import { sha256 } from "../../../support/text.ts";
import { type Content, type Html, html } from "../html.ts";
import { recordsOf, type StudentRecord } from "../records.ts";

/** A class's results, indexed for the sections of its report. */
export class ClassView {
  readonly say: (typeof pages)[Lang];
  readonly number: Catalogue["unit"]["number"];
  readonly title: string;
  readonly records: Map<string, StudentRecord>;
  private readonly ranks: Map<string, number>;
  private readonly aliases: Map<string, number>;

  constructor(
    readonly graded: ClassResults,
    readonly lang: Lang,
  ) {
    this.say = pages[lang];
    this.number = catalogue(lang).unit.number;
    this.title = graded.marking.title ?? this.say.classReport;
    this.records = recordsOf(graded);
    this.ranks = numbered([...this.records.keys()]);
    this.aliases = numbered(shuffled(graded));
  }

  problemTitle(id: string): string {
    return inLang(this.graded.problems.find((problem) => problem.id === id)?.title ?? { en: id }, this.lang);
  }

  resultsOf(problem: string): StudentResult[] {
    return this.graded.results.filter((result) => result.problem === problem);
  }

  /** The student's name, or their alias while names are hidden. */
  name(id: string): Html {
    return html`<bdi class="named">${this.records.get(id)?.student.name ?? id}</bdi><span class="unnamed">${this.say.alias(this.aliases.get(id) ?? 0)}</span>`;
  }

  /** Attributes for the child of a `data-people` list, which the script puts in one order or the other. */
  order(id = ""): Html {
    return html`data-rank="${this.ranks.get(id) ?? 0}" data-alias="${this.aliases.get(id) ?? 0}"`;
  }

  paneId(student: string, problem: string): string {
    return `work-${this.aliases.get(student)}-${this.graded.problems.findIndex(({ id }) => id === problem)}`;
  }

  /** A button for each student, which opens their work on the problem. */
  people(students: string[], problem: string): Html {
    const items = students.map(
      (id) =>
        html`<li ${this.order(id)}><button class="chip" data-open="${this.paneId(id, problem)}">${this.name(id)}</button></li>`,
    );
    return html`<ul class="people" data-people>${items}</ul>`;
  }
}

export function section(id: string, title: string, note: string | undefined, body: Content): Html {
  return html`<section id="${id}"><h2>${title}</h2>${note && html`<p class="muted">${note}</p>`}${body}</section>`;
}

function numbered(ids: string[]): Map<string, number> {
  return new Map(ids.map((id, index) => [id, index + 1]));
}

/**
 * The students in an order that is the same for the same submissions, and cannot be worked out from the list of names.
 */
function shuffled({ students, results }: ClassResults): string[] {
  const salt = sha256(results.map(({ judgedWith }) => judgedWith.sourceHash).join());
  return students
    .map(({ id }) => ({ id, key: sha256(salt + id) }))
    .sort((a, b) => (a.key < b.key ? -1 : 1))
    .map(({ id }) => id);
}
