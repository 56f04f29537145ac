import * as z from "zod";
import type { Lang } from "../../messages/lang.ts";
import { signingIn } from "../../messages/signing-in.ts";
import { site } from "../../messages/site.ts";
import { student } from "../../messages/student.ts";
import { type Content, type Html, html } from "../../report/html/html.ts";
import { SHORTEST_PASSWORD } from "../../service/accounts/passwords.ts";
import { rescueAdmin } from "../../service/providers/passwords-off.ts";
import { enabledOidcProviders, enabledPlatforms } from "../../service/providers/provider.ts";
import { apiForm, field } from "../kit.ts";
import type { Page } from "../route.ts";
import { API, page } from "../route.ts";
import { isFramed } from "../session.ts";

const HERE = "http://juiz.invalid";

/** A path of this site, whatever was asked for: a link to our sign-in must not lead to another's. */
export function safePath(next = "/"): string {
  const url = URL.canParse(next, HERE) ? new URL(next, HERE) : undefined;
  if (url?.origin !== HERE || !/^\/(?!\/)/.test(url.pathname)) return "/";
  return (url.pathname + url.search).replace(/[{}]/g, encodeURIComponent);
}

export function door(title: string, body: Content): Page {
  return { title, width: "narrow", body: html`<div class="card"><h1>${title}</h1>${body}</div>` };
}

function usernameField(lang: Lang): Html {
  const typing = { autocomplete: "username", autocapitalize: "none", spellcheck: "false" };
  return field(student[lang].username, { name: "username", required: true, autofocus: true, ...typing });
}

/** The token is in the fragment, which reaches no log. */
function linkForm(path: string, first: Content, action: string, lang: Lang): Html {
  const say = student[lang];
  const secret = { type: "password", required: true, autocomplete: "new-password" };
  return apiForm(
    `POST ${API}${path}`,
    { "data-then": "/" },
    html`<input type="hidden" name="token" data-type="fragment">${first}
    ${field(say.newPassword, { name: "password", minlength: SHORTEST_PASSWORD, ...secret }, say.passwordHint(SHORTEST_PASSWORD))}
    ${field(say.repeatPassword, { "data-repeats": "password", "data-differs": say.passwordsDiffer, ...secret })}
    <button class="primary">${action}</button>`,
  );
}

function passwordForm(next: string, lang: Lang): Html {
  return apiForm(`POST ${API}/session`, { "data-then": next }, [
    usernameField(lang),
    field(student[lang].password, {
      name: "password",
      type: "password",
      required: true,
      autocomplete: "current-password",
    }),
    html`<button class="primary">${site[lang].signIn}</button>`,
  ]);
}

export const entrancePages = [
  page({
    path: "/login",
    needs: "nothing",
    query: z.object({ next: z.string().optional() }),
    render: async ({ service: { db }, visitor, query, lang, context }) => {
      const say = signingIn[lang];
      const next = safePath(query.next);
      if (visitor) return context.redirect(next);
      // Nobody should learn to type their password into another site's page.
      if (isFramed(context)) return door(site[lang].signIn, html`<p>${say.frameEnded}</p>`);
      const buttons = (await enabledOidcProviders(db)).map(
        ({ id, name }) =>
          html`<p><a class="button primary" href="/oidc/login/${id}?next=${encodeURIComponent(next)}">${say.signInWith(name)}</a></p>`,
      );
      const hint = (await enabledPlatforms(db)).length > 0 && html`<p class="muted">${say.usePlatform}</p>`;
      const form = passwordForm(next, lang);
      const passwords = (await rescueAdmin(db))
        ? html`<details><summary>${say.rescue}</summary>${form}</details>`
        : html`${form}<p><small>${student[lang].forgotten}</small></p>`;
      return door(site[lang].signIn, [buttons, hint, passwords]);
    },
  }),
  page({
    path: "/setup",
    needs: "nothing",
    render: async ({ lang }) => {
      const say = student[lang];
      const form = linkForm("/setup", usernameField(lang), say.makeAdmin, lang);
      return door(say.setup, html`<p class="muted">${say.setupNote}</p>${form}`);
    },
  }),
  page({
    path: "/invitation",
    needs: "nothing",
    render: async ({ lang }) => {
      const say = student[lang];
      const form = linkForm("/invitation", undefined, say.savePassword, lang);
      return door(say.invitation, html`<p class="muted">${say.invitationNote}</p>${form}`);
    },
  }),
];
