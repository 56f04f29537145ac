// An administrator adds, changes and removes providers.

import type { Author } from "../changes/log-change.ts";
import { differences, logChange } from "../changes/log-change.ts";
import type { Actor } from "../courses/permissions.ts";
import { notFound } from "../refusal.ts";
import type { Db } from "../storage/database.ts";
import { flag } from "../storage/flag.ts";
import { discover } from "./oidc.ts";
import type { OidcProvider, Platform, Provider } from "./provider.ts";
import { allProviders, enabledPlatforms, isSafeUrl, refuseSignIn } from "./provider.ts";

/** A secret that is left out stays as it was. */
export type ProviderSettings =
  Omit<Platform, "id"> | (Omit<OidcProvider, "id" | "clientSecret"> & { clientSecret?: string });

export async function requireProvider(db: Db, id: string): Promise<Provider> {
  const provider = (await allProviders(db)).find((one) => one.id === id);
  if (!provider) throw notFound();
  return provider;
}

/** Adds it under this id, or replaces the one that has it. A provider that is turned on must answer first. */
export async function saveProvider(
  db: Db,
  author: Author,
  id: string,
  given: ProviderSettings,
  siteUrl: string,
): Promise<Provider> {
  const before = (await allProviders(db)).find((one) => one.id === id);
  if (before && before.kind !== given.kind) throw notFound();
  const provider = completed({ ...given, id }, before);
  const unsafe = urlsOf(provider).find((url) => !isSafeUrl(url, siteUrl));
  if (unsafe !== undefined) throw refuseSignIn("invalid", (say) => say.unsafeUrl(unsafe));
  if (provider.kind === "oidc" && provider.enabled) await discover(provider);
  const settled = provider.kind === "lti" ? { ...provider, origins: originsOf(provider) } : provider;
  await db.transaction().execute((tx) => store(tx, author, settled, before));
  return settled;
}

function completed(given: ProviderSettings & { id: string }, before: Provider | undefined): Provider {
  if (given.kind === "lti") return given;
  const clientSecret = given.clientSecret ?? (before?.kind === "oidc" ? before.clientSecret : "");
  if (clientSecret === "") throw refuseSignIn("invalid", (say) => say.needsSecret);
  return { ...given, clientSecret, domain: given.domain.replace(/^@/, "").toLowerCase() };
}

function urlsOf(provider: Provider): string[] {
  if (provider.kind === "oidc") return [provider.issuer];
  return [provider.issuer, provider.authUrl, provider.tokenUrl, provider.keysUrl, ...provider.origins];
}

function originsOf({ origins, issuer }: Platform): string[] {
  return [...new Set((origins.length > 0 ? origins : [issuer]).map((url) => new URL(url).origin))];
}

async function store(tx: Db, author: Author, provider: Provider, before: Provider | undefined): Promise<void> {
  const { id, kind, name, issuer, clientId, enabled, ...settings } = provider;
  const isTwin = (one: Provider): boolean =>
    one.id !== id && one.kind === kind && one.issuer === issuer && one.clientId === clientId;
  if ((await allProviders(tx)).some(isTwin)) throw refuseSignIn("conflict", (say) => say.alreadyRegistered);
  if (provider.kind === "lti" && enabled) await refuseOtherKeys(tx, provider);
  const row = { kind, name, issuer, clientId, enabled: flag(enabled), settings: JSON.stringify(settings) };
  await tx
    .insertInto("providers")
    .values({ id, ...row })
    .onConflict((conflict) => conflict.column("id").doUpdateSet(row))
    .execute();
  const changed = before
    ? differences(withoutSecret(before), withoutSecret(provider))
    : { issuer, enabled, links: provider.links };
  await logChange(tx, author, before ? "provider-changed" : "provider-added", { details: { name, ...changed } });
}

/** People are known by their issuer, so two platforms with one issuer must be the same system. */
async function refuseOtherKeys(tx: Db, { id, issuer, keysUrl }: Platform): Promise<void> {
  if ((await enabledPlatforms(tx)).some((one) => one.id !== id && one.issuer === issuer && one.keysUrl !== keysUrl))
    throw refuseSignIn("conflict", (say) => say.otherKeys);
}

export function withoutSecret(provider: Provider): Platform | Omit<OidcProvider, "clientSecret"> {
  if (provider.kind === "lti") return provider;
  const { clientSecret, ...shown } = provider;
  return shown;
}

/** Accounts, members and work stay. A platform's courses are disconnected. */
export function deleteProvider(db: Db, { user }: Actor, id: string): Promise<void> {
  return db.transaction().execute(async (tx) => {
    const { name } = await requireProvider(tx, id);
    await tx.deleteFrom("providers").where("id", "=", id).execute();
    await logChange(tx, { user }, "provider-removed", { details: { name } });
  });
}
