import { once } from "node:events";
import { createServer } from "node:http";
import Provider from "oidc-provider";
import { newKey } from "./platform.ts";

/**
 * oidc-provider on loopback, as another site than Juiz. Its own form signs in any login, and `claims` has what to say of
 * each. `forge` may change the ID token on its way out.
 */
export async function startOidc(siteUrl) {
  const server = createServer().listen(0, "127.0.0.3");
  await once(server, "listening");
  const [issuer, key] = [`http://127.0.0.3:${server.address().port}`, newKey()];
  const client = { client_id: "juiz", client_secret: "a secret & more", redirect_uris: [`${siteUrl}/oidc/callback`] };
  const oidc = {
    ...{ issuer, key, claims: {}, forge: undefined },
    settings: { kind: "oidc", name: "Sample University", issuer, clientId: "juiz", clientSecret: client.client_secret },
    close: () => new Promise((resolve) => server.close(resolve).closeAllConnections()),
  };
  const provider = new Provider(issuer, {
    clients: [client],
    jwks: { keys: [{ ...key.privateKey.export({ format: "jwk" }), kid: key.kid }] },
    claims: { profile: ["name", "preferred_username"], email: ["email", "email_verified"] },
    cookies: { keys: ["sample"] },
    pkce: { required: () => true },
    ttl: { Interaction: 600, Session: 600, Grant: 600, AccessToken: 600, IdToken: 600 },
    findAccount: (_, sub) => ({
      accountId: sub,
      claims: () => ({ sub, preferred_username: sub, ...oidc.claims[sub] }),
    }),
  });
  provider.use(async (context, next) => {
    await next();
    if (oidc.forge && context.body?.id_token) context.body.id_token = await oidc.forge(context.body.id_token);
    // Its pages would fetch a font from another host.
    if (typeof context.body === "string") context.body = context.body.replace(/@import url\(.*?\);/g, "");
  });
  server.on("request", provider.callback());
  return oidc;
}
