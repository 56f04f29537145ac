import * as z from "zod";
import { accounts } from "../../messages/accounts.ts";
import type { Lang } from "../../messages/lang.ts";
import { csvBytes } from "../../report/gradebook/csv.ts";
import { listAccounts } from "../../service/accounts/accounts.ts";
import * as manage from "../../service/accounts/manage.ts";
import { importRoster } from "../../service/accounts/roster.ts";
import { isInView } from "../../service/courses/people.ts";
import { ROLES } from "../../service/storage/tables.ts";
import { api, type Call } from "../route.ts";
import { bySection, phrase, sectionList, text, usernames, userShape } from "./fields.ts";

const account = userShape.extend({
  email: z.string().nullable(),
  disabled: z.boolean(),
  hasPassword: z.boolean(),
  isLinked: z.boolean().describe("It signs in through a platform or a provider"),
  sections: z.array(z.string()),
  isShared: z.boolean().describe("It is in another course too, so only an administrator acts on it"),
});
const link = z.string().describe("Sets the password. It works once, within 30 days");
const invitation = z.object({ username: z.string(), name: z.string(), email: z.string().nullable(), link });
const excel = z.boolean().default(false).describe("Write the CSV with a BOM and semicolons");

function linksCsv(invitations: manage.Invitation[], lang: Lang, isExcel: boolean): string {
  const say = accounts[lang];
  const rows = invitations.map((one) => [{ id: one.username }, one.name, one.email, one.link]);
  return Buffer.from(csvBytes([[say.username, say.name, say.email, say.link], ...rows], isExcel)).toString();
}

/** Logs who did what to an account, because whoever makes a link can enter it. */
function record({ service, visitor }: Pick<Call, "service" | "visitor">, what: string, fields: object): void {
  service.log("info", what, { by: visitor.user.username, ...fields });
}

export const usersApi = [
  api({
    method: "get",
    path: "/users",
    needs: "manage-people",
    summary: "List the accounts of the course's members",
    query: bySection,
    answer: z.array(account),
    handle: async ({ service, visitor }) =>
      (await listAccounts(service.db, visitor)).filter((one) => isInView(visitor, one)),
  }),
  api({
    method: "post",
    path: "/users",
    needs: "manage-people",
    summary: "Make an account, and enrol it. Only an administrator adds an instructor",
    body: z.object({
      username: text(200),
      name: phrase(200).optional(),
      email: phrase(200).optional(),
      role: z.enum(ROLES).default("student"),
      sections: sectionList.optional(),
    }),
    status: 201,
    answer: account.extend({ link }),
    handle: async (call) => {
      const added = await manage.addAccount(call.service.db, call.visitor, call.body, call.site.url());
      record(call, "user-added", { user: added.id, role: added.role });
      return added;
    },
  }),
  api({
    method: "patch",
    path: "/users/:id",
    needs: "manage-people",
    inArchive: true,
    summary:
      "Rename, disable or enable a user. Only an administrator acts on staff, or on someone who is in another course too",
    body: z.object({ name: phrase(200), role: z.enum(ROLES), disabled: z.boolean() }).partial(),
    answer: account,
    handle: async (call) => {
      const changed = await manage.changeAccountOf(call.service.db, call.visitor, call.param("id"), call.body);
      record(call, "user-changed", { user: changed.id, role: changed.role, disabled: changed.disabled });
      return changed;
    },
  }),
  api({
    method: "post",
    path: "/users/:id/link",
    needs: "manage-people",
    inArchive: true,
    summary: "Make a new link with which a user sets their password",
    answer: z.object({ link }),
    handle: async (call) => {
      const made = await manage.newLink(call.service.db, call.visitor, call.param("id"), call.site.url());
      record(call, "link-made", { user: call.param("id") });
      return { link: made };
    },
  }),
  api({
    method: "delete",
    path: "/users/:id/tokens",
    needs: "manage-people",
    inArchive: true,
    summary: "Revoke a user's sessions, API tokens and link",
    status: 204,
    handle: async (call) => {
      await manage.revokeTokensOf(call.service.db, call.visitor, call.param("id"));
      record(call, "tokens-revoked", { user: call.param("id") });
    },
  }),
  api({
    method: "post",
    path: "/roster",
    needs: "manage-people",
    isSlow: true,
    summary: "Import a roster. Doing it again changes nothing",
    body: z.object({ filename: phrase(255).default("roster.csv"), file: z.base64(), excel }),
    answer: z.object({
      added: z.array(invitation),
      enrolled: usernames.describe("They had an account already, and sign in as before"),
      updated: usernames,
      unchanged: usernames,
      skipped: usernames.describe("Staff, whose accounts a roster never touches"),
      csv: z.string().describe("Those added, with their links"),
    }),
    handle: async (call) => {
      const { service, site, body, lang } = call;
      const done = await importRoster(
        service.db,
        call.visitor,
        body.filename,
        Buffer.from(body.file, "base64"),
        site.url(),
      );
      record(call, "roster-imported", { added: done.added.length, updated: done.updated.length });
      return { ...done, csv: linksCsv(done.added, lang, body.excel) };
    },
  }),
  api({
    method: "post",
    path: "/roster/links",
    needs: "manage-people",
    summary:
      "Make new links for all the students who have no password yet. An instructor gets none for those in another course too",
    query: bySection,
    body: z.object({ excel }),
    answer: "text/csv",
    handle: async (call) => {
      const invitations = await manage.newLinks(call.service.db, call.visitor, call.site.url());
      record(call, "links-made", { count: invitations.length });
      return call.context.body(linksCsv(invitations, call.lang, call.body.excel), 200, {
        "Content-Type": "text/csv; charset=utf-8",
        "Content-Disposition": 'attachment; filename="links.csv"',
      });
    },
  }),
];
