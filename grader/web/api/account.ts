import { deleteCookie } from "hono/cookie";
import * as z from "zod";
import { LANGS } from "../../messages/lang.ts";
import { addApiToken, apiTokens, changeAccount, changePassword, revokeApiToken } from "../../service/accounts/own.ts";
import { LANG_COOKIE } from "../call.ts";
import { api } from "../route.ts";
import { csrfToken, signIn } from "../session.ts";
import { password, phrase, userShape, userView } from "./fields.ts";

export const accountApi = [
  api({
    method: "get",
    path: "/account",
    needs: "use-account",
    outsideCourses: true,
    summary: "Who you are",
    answer: userShape,
    handle: async ({ visitor }) => userView(visitor),
  }),
  api({
    method: "patch",
    path: "/account",
    needs: "use-account",
    outsideCourses: true,
    summary: "Change your language, or your name if you are a student nowhere",
    body: z.object({ name: phrase(200).optional(), lang: z.enum(LANGS).nullable().optional() }),
    answer: userShape,
    handle: async ({ service, visitor, body, context }) => {
      // The language's cookie is deleted, because it would outrank the account's new choice.
      if (body.lang !== undefined) deleteCookie(context, LANG_COOKIE);
      return userView({ ...visitor, user: await changeAccount(service.db, visitor, body) });
    },
  }),
  api({
    method: "put",
    path: "/account/password",
    needs: "use-account",
    outsideCourses: true,
    summary: "Change your password, and sign out your other browsers",
    body: z.object({ current: password, password }),
    status: 204,
    handle: async ({ service, site, visitor, body, context }) => {
      await changePassword(service.db, visitor, body.current, body.password);
      const isBrowser = csrfToken(context, site) !== "";
      if (isBrowser) await signIn(context, site, visitor.user);
    },
  }),
  api({
    method: "get",
    path: "/account/tokens",
    needs: "use-account",
    outsideCourses: true,
    summary: "List your API tokens",
    answer: z.array(z.object({ id: z.string(), label: z.string(), createdAt: z.iso.datetime() })),
    handle: ({ service, visitor }) => apiTokens(service.db, visitor.user),
  }),
  api({
    method: "post",
    path: "/account/tokens",
    needs: "use-account",
    outsideCourses: true,
    summary: "Make an API token. Only this answer holds it",
    body: z.object({ label: phrase(100) }),
    status: 201,
    answer: z.object({ id: z.string(), token: z.string() }),
    handle: ({ service, visitor, body }) => addApiToken(service.db, visitor.user, body.label),
  }),
  api({
    method: "delete",
    path: "/account/tokens/:id",
    needs: "use-account",
    outsideCourses: true,
    summary: "Revoke one of your API tokens",
    status: 204,
    handle: ({ service, visitor, param }) => revokeApiToken(service.db, visitor.user, param("id")),
  }),
];
