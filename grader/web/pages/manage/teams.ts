import { accounts } from "../../../messages/accounts.ts";
import type { Lang } from "../../../messages/lang.ts";
import { teams as words } from "../../../messages/teams.ts";
import { type Html, html } from "../../../report/html/html.ts";
import type { Assignment } from "../../../service/assignments/assignments.ts";
import { allAssignments } from "../../../service/assignments/assignments.ts";
import { hasTeams } from "../../../service/assignments/terms.ts";
import type { ListedTeam } from "../../../service/teams/staff.ts";
import { listTeams } from "../../../service/teams/staff.ts";
import { apiForm, card, emptyState, field, foldedCard, selectField, table } from "../../kit.ts";
import { assignmentTab } from "./frame.ts";

export const teamsPage = assignmentTab(
  { tab: "/teams", needs: "run-assignments" },
  async (assignment, { service, visitor, lang }) => {
    const say = words[lang];
    if (!hasTeams(assignment)) return emptyState(say.noTeams);
    const base = `/api/v1/assignments/${assignment.id}`;
    const { teams, alone } = await listTeams(service.db, visitor, assignment);
    const others = (await allAssignments(service.db, visitor)).filter(
      (one) => hasTeams(one) && one.id !== assignment.id,
    );
    const rows = teams.map((team) => [
      team.name,
      team.members.map(memberHtml),
      html`<details><summary>${say.change}</summary>${teamForm(base, team, lang)}</details>`,
    ]);
    return [
      foldedCard(say.import, [importForm(base, lang), others.length > 0 && copyForm(base, others, lang)]),
      foldedCard(say.make, teamForm(base, undefined, lang)),
      card(
        `${say.title} (${teams.length})`,
        rows.length > 0 ? table(say.title, [say.team, say.members, ""], rows) : emptyState(say.none),
      ),
      alone.length > 0 &&
        card(
          say.alone(alone.length),
          html`<p class="muted">${say.aloneNote}</p><div class="columns">${alone.map(memberHtml)}</div>`,
        ),
    ];
  },
);

function memberHtml({ name, username, sections }: ListedTeam["members"][number]): Html {
  return html`<div>${name} <small class="muted">${[name !== username && username, ...sections].filter(Boolean).join(" · ")}</small></div>`;
}

function teamForm(base: string, team: ListedTeam | undefined, lang: Lang): Html {
  const say = words[lang];
  const path = team ? `${base}/teams/${team.id}` : `${base}/teams`;
  const members = {
    name: "members",
    value: team?.members.map(({ username }) => username).join(", "),
    required: true,
    "data-type": "lines",
  };
  return apiForm(`${team ? "PUT" : "POST"} ${path}`, { "data-then": "reload" }, [
    field(say.name, { name: "name", value: team?.name, required: true, maxlength: 100 }),
    field(say.members, members, say.membersHint),
    html`<div class="actions"><button class="small primary">${accounts[lang].save}</button>
      ${team && html`<button class="small danger" data-api="DELETE ${path}" data-confirm="${say.confirmDelete}">${say.delete}</button>`}</div>`,
  ]);
}

function importForm(base: string, lang: Lang): Html {
  const say = words[lang];
  const file = { type: "file", name: "file", required: true, accept: ".csv,.tsv,.txt", "data-filename": "filename" };
  return apiForm(`POST ${base}/team-imports`, { id: "import", "data-then": "reload" }, [
    field(accounts[lang].rosterFile, file, say.importHint),
    html`<p><button class="primary">${accounts[lang].import}</button></p>`,
  ]);
}

function copyForm(base: string, others: Assignment[], lang: Lang): Html {
  const say = words[lang];
  return apiForm(`POST ${base}/team-imports`, { class: "inline", "data-then": "reload" }, [
    selectField(
      say.copyFrom,
      { name: "from" },
      others.map(({ id, title }) => [id, title]),
    ),
    html`<button>${say.copy}</button>`,
  ]);
}
