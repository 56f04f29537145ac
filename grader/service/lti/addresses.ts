/** The addresses of Juiz that a platform is given. */
export function toolAddresses(siteUrl: string): Record<"launch" | "login" | "keys", string> {
  return { launch: `${siteUrl}/lti/launch`, login: `${siteUrl}/lti/login`, keys: `${siteUrl}/lti/keys` };
}
