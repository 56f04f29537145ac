// How staff's pages name students, and let one be chosen.

import { manage } from "../../../messages/manage.ts";
import type { Content } from "../../../report/html/html.ts";
import { type Html, html } from "../../../report/html/html.ts";
import { isInView, studentsOf } from "../../../service/courses/people.ts";
import type { StudentMarks } from "../../../service/marks/marks.ts";
import { selectField } from "../../kit.ts";
import type { Call } from "../../route.ts";

export function person({ name, username }: { name: string; username: string }): Html {
  return html`${name}${name !== username && html`<small>${username}</small>`}`;
}

export async function studentField({
  service,
  visitor,
  lang,
}: Pick<Call, "service" | "visitor" | "lang">): Promise<Html> {
  const students = (await studentsOf(service.db, visitor))
    .filter((one) => isInView(visitor, one))
    .map(({ username, name }) => [username, name === username ? name : `${name} (${username})`] as const);
  return selectField(manage[lang].student, { name: "username", required: true }, [["", "…"], ...students]);
}

/** The first cell of a row in a board. */
export function personCell(
  student: Pick<StudentMarks, "name" | "username" | "sections">,
  { team, tag, href }: { team?: string | null; tag?: Content; href?: string },
): Html {
  const { name, username, sections } = student;
  const about = [name !== username && username, sections.join(", "), team].filter(Boolean).join(" · ");
  return html`<th scope="row" class="person">${href ? html`<a href="${href}">${name}</a>` : name} ${tag}${about && html`<small>${about}</small>`}</th>`;
}

/** A table with a row for each student, whose names and headings stay in sight. */
export function boardHtml(label: string, whoHead: string, heads: Content[], rows: Html[]): Html {
  return html`<div class="scroll"><table class="board" aria-label="${label}"><thead><tr><th scope="col" class="person">${whoHead}</th>
    ${heads.map((head) => html`<th scope="col">${head}</th>`)}</tr></thead><tbody>${rows}</tbody></table></div>`;
}
