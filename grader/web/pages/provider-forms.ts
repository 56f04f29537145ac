// The forms that add or change a platform or an OpenID Connect provider.

import { accounts } from "../../messages/accounts.ts";
import type { Lang } from "../../messages/lang.ts";
import { signingIn } from "../../messages/signing-in.ts";
import type { Content } from "../../report/html/html.ts";
import { type Html, html } from "../../report/html/html.ts";
import type { OidcProvider, Platform, Provider } from "../../service/providers/provider.ts";
import { LINK_RULES } from "../../service/providers/provider.ts";
import type { Attributes } from "../kit.ts";
import { apiForm, checkField, field, hiddenField, selectField } from "../kit.ts";

const TYPING = { required: true, autocomplete: "off", spellcheck: "false" };
const URL_FIELD = { ...TYPING, type: "url" };

function providerForm(
  kind: Provider["kind"],
  old: Provider | undefined,
  fields: Content,
  switches: Content,
  lang: Lang,
): Html {
  const say = signingIn[lang];
  const path = `/api/v1/providers${old ? `/${old.id}` : ""}`;
  const rules = LINK_RULES.map((rule) => [rule, say.linkRules[rule]] as const);
  const remove = html`<button class="danger" data-api="DELETE ${path}" data-confirm="${say.confirmRemove}" formnovalidate>${say.remove}</button>`;
  return apiForm(`${old ? "PUT" : "POST"} ${path}`, { id: kind, "data-then": "/admin/sign-in" }, [
    hiddenField("kind", kind),
    html`<div class="columns">${field(say.name, { name: "name", value: old?.name, ...TYPING }, kind === "oidc" && say.nameHint)}
      ${field(say.issuer, { name: "issuer", value: old?.issuer, ...URL_FIELD }, kind === "lti" && say.platformIdHint)}
      ${field(say.clientId, { name: "clientId", value: old?.clientId, ...TYPING })}${fields}
      ${selectField(say.links, { name: "links", value: old?.links ?? "none" }, rules, say.linksHint)}</div>`,
    switches,
    checkField(say.enabled, { name: "enabled", checked: old?.enabled ?? true }),
    html`<div class="actions"><button class="primary">${old ? accounts[lang].save : say.add}</button>${old && remove}</div>`,
  ]);
}

export function platformForm(old: Platform | undefined, lang: Lang): Html {
  const say = signingIn[lang];
  const list = (name: "deployments" | "origins"): Attributes => ({
    name,
    value: old?.[name].join(", "),
    "data-type": "lines",
  });
  const fields = [
    field(say.deployments, list("deployments"), say.deploymentsHint),
    (["keysUrl", "tokenUrl", "authUrl"] as const).map((name) =>
      field(say[name], { name, value: old?.[name], ...URL_FIELD }),
    ),
    field(say.origins, list("origins"), say.originsHint),
    selectField(
      say.usernameFrom,
      { name: "usernameFrom", value: old?.usernameFrom },
      Object.entries(say.usernameSources),
      say.usernameFromHint,
    ),
  ];
  return providerForm(
    "lti",
    old,
    fields,
    checkField(say.makesCourses, { name: "makesCourses", checked: old?.makesCourses }),
    lang,
  );
}

export function oidcForm(old: OidcProvider | undefined, lang: Lang): Html {
  const say = signingIn[lang];
  const secret = {
    type: "password",
    name: "clientSecret",
    required: !old,
    autocomplete: "new-password",
    "data-empty": "omit",
  };
  const claim = { name: "usernameClaim", value: old?.usernameClaim ?? "preferred_username", ...TYPING };
  const fields = [
    field(say.clientSecret, secret, old && say.keepSecret),
    field(say.usernameClaim, claim, say.usernameClaimHint),
    field(say.domain, { name: "domain", value: old?.domain }, say.domainHint),
  ];
  const switches = (["makesAccounts", "alwaysAsks"] as const).map((name) =>
    checkField(say[name], { name, checked: old?.[name] }),
  );
  return providerForm("oidc", old, fields, switches, lang);
}
