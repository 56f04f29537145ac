// The administrator's pages for the ways of signing in.

import type { Lang } from "../../messages/lang.ts";
import { manage } from "../../messages/manage.ts";
import { questions } from "../../messages/questions.ts";
import { signingIn } from "../../messages/signing-in.ts";
import { type Html, html } from "../../report/html/html.ts";
import type { User } from "../../service/accounts/users.ts";
import { toolAddresses } from "../../service/lti/addresses.ts";
import type { PublicKey } from "../../service/lti/keys.ts";
import { publicKeys } from "../../service/lti/keys.ts";
import { requireProvider } from "../../service/providers/manage.ts";
import { callbackUrl } from "../../service/providers/oidc.ts";
import { rescueAdmin } from "../../service/providers/passwords-off.ts";
import type { Provider } from "../../service/providers/provider.ts";
import { allProviders, isSafeUrl } from "../../service/providers/provider.ts";
import { apiForm, card, emptyState, field, foldedCard, table, textField, timeHtml } from "../kit.ts";
import { forAdmins, page } from "../route.ts";
import { shownOnce } from "./account.ts";
import { adminPage } from "./admin.ts";
import { oidcForm, platformForm } from "./provider-forms.ts";

const PATH = "/admin/sign-in";
const RELOAD = { class: "actions", "data-then": "reload" };

export const signInPages = [
  page({
    path: PATH,
    ...forAdmins,
    isQuick: true,
    async render({ service: { db }, site, visitor, lang }) {
      const say = signingIn[lang];
      const url = site.url();
      const addresses = Object.entries(toolAddresses(url)) as [keyof typeof say.addresses, string][];
      const byHand = html`<p class="muted">${say.pasteNote}</p>${addresses.map(([name, value]) => toCopy(say.addresses[name], value))}
        <p class="muted">${say.copyNote}</p>${platformForm(undefined, lang)}`;
      const body = [
        !isSafeUrl(url, url) && html`<p class="note warning">${say.needsHttps}</p>`,
        card(say.providers, providerList(await allProviders(db), lang)),
        card(say.addPlatform, registrationForm(lang)),
        foldedCard(say.byHand, byHand),
        foldedCard(say.addOidc, [toCopy(say.callback, callbackUrl(url)), oidcForm(undefined, lang)]),
        card(say.passwords, passwordsForm(await rescueAdmin(db), visitor.user, lang)),
        card(say.keys, keysHtml(await publicKeys(db), lang)),
      ];
      return { ...adminPage(PATH, lang, body), scripts: ["answers.js"] };
    },
  }),
  page({
    path: `${PATH}/:id`,
    ...forAdmins,
    isQuick: true,
    async render({ service, param, lang }) {
      const provider = await requireProvider(service.db, param("id"));
      const form = provider.kind === "lti" ? platformForm(provider, lang) : oidcForm(provider, lang);
      const undeployed =
        provider.kind === "lti" &&
        provider.deployments.length === 0 &&
        html`<p class="note warning">${signingIn[lang].noDeployments}</p>`;
      const off = !provider.enabled && html`<p class="note warning">${signingIn[lang].isOff}</p>`;
      return adminPage(PATH, lang, card(provider.name, [off, undeployed, form]));
    },
  }),
];

const toCopy = (label: string, value: string): Html => field(label, { value, readonly: true });

function providerList(providers: Provider[], lang: Lang): Html {
  const say = signingIn[lang];
  const rows = providers.map(({ id, kind, name, issuer, enabled, links }) => [
    html`<a href="${PATH}/${id}">${name}</a><small>${kind === "lti" ? "LTI 1.3" : "OpenID Connect"}</small>`,
    html`<span class="detail">${issuer}</span>`,
    say.linkRules[links],
    html`<span class="badge ${enabled ? "good" : "warning"}">${enabled ? say.on : say.off}</span>`,
  ]);
  return rows.length > 0
    ? table(say.providers, [say.name, say.issuer, say.links, manage[lang].state], rows)
    : emptyState(say.none);
}

function registrationForm(lang: Lang): Html {
  const say = signingIn[lang];
  return apiForm("POST /api/v1/registration-links", {}, [
    html`<p class="muted">${say.registrationNote}</p><p><button class="primary">${say.makeLink}</button></p>`,
    shownOnce(say.registrationLink, "link"),
  ]);
}

function passwordsForm(rescue: User | undefined, own: User, lang: Lang): Html {
  const say = signingIn[lang];
  const button = (on: boolean, label: string): Html =>
    html`<button name="on" data-type="json" value="${String(on)}">${label}</button>`;
  const buttons = [rescue && button(true, say.turnOn), rescue?.id !== own.id && button(false, say.turnOff)];
  return html`<p>${rescue ? say.passwordsOff(rescue.username) : say.passwordsOn}</p>${apiForm("PUT /api/v1/passwords", RELOAD, buttons)}`;
}

function keysHtml(keys: PublicKey[], lang: Lang): Html {
  const say = signingIn[lang];
  const items = keys.map(({ id, createdAt, signs, text }) => {
    const path = `/api/v1/signing-keys/${id}`;
    const actions = apiForm(`POST ${path}/choice`, RELOAD, [
      html`<button class="small">${say.useKey}</button><button class="small danger" data-api="DELETE ${path}">${questions[lang].remove}</button>`,
    ]);
    return html`<details class="schedule"><summary>${timeHtml(createdAt, lang)} ${signs && html`<span class="badge good">${say.signs}</span>`}</summary>
      ${textField(say.publicKey, { value: text, readonly: true, rows: 10 })}${!signs && actions}</details>`;
  });
  const add = apiForm("POST /api/v1/signing-keys", RELOAD, html`<button>${say.newKey}</button>`);
  return html`<p class="muted">${say.keysNote}</p>${items}${add}`;
}
