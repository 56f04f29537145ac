import { client } from "./web.ts";

/** The least of a browser: it keeps each host's cookies, and follows redirects for as long as `follows` says. */
export function cookieBrowser(address = "10.0.0.1") {
  const jars = new Map();
  const jarOf = (url) =>
    jars.get(new URL(url).hostname) ?? jars.set(new URL(url).hostname, new Map()).get(new URL(url).hostname);
  const headersFor = (url) => ({
    cookie: [...jarOf(url)].map((pair) => pair.join("=")).join("; "),
    "x-forwarded-for": address,
  });

  /** With a form it posts. Gives the last answer, and the address that it stopped at. */
  async function go(url, form = undefined, follows = (_next) => true) {
    const body = form && new URLSearchParams(form);
    const response = await fetch(url, {
      method: form ? "POST" : "GET",
      body,
      headers: headersFor(url),
      redirect: "manual",
    });
    for (const cookie of response.headers.getSetCookie()) {
      const [, name, value] = /^([^=]+)=([^;]*)/.exec(cookie);
      if (value) jarOf(url).set(name, value);
      else jarOf(url).delete(name);
    }
    const text = await response.text();
    const next = response.headers.has("location") && new URL(response.headers.get("location"), url).href;
    return next && follows(next) ? go(next, undefined, follows) : { status: response.status, url: next || url, text };
  }

  /** The API as this browser's pages call it. */
  async function api(siteUrl, course = undefined) {
    const [, token] = /name="csrf-token" content="([^"]*)"/.exec((await go(`${siteUrl}/setup`)).text);
    return client(siteUrl, undefined, { ...headersFor(siteUrl), "x-csrf-token": token }, course);
  }

  const whoAt = async (siteUrl) => (await (await api(siteUrl)).ask("GET", "/account")).body.username;
  return { go, api, whoAt, copyOf: (other, url) => jars.set(new URL(url).hostname, new Map(other.jarOf(url))), jarOf };
}

/** Goes as far as the platform's answer, which it gives. */
export async function beginLaunch(browser, platform, launch) {
  const stop = await browser.go(
    `${platform.toolUrl}/lti/login`,
    platform.loginFields(launch),
    (next) => !next.startsWith(platform.url),
  );
  return platform.answer(stop.url);
}

/** A whole launch. Gives the page that it ends at, and the browser. */
export async function launched(platform, launch, browser = cookieBrowser()) {
  const page = await browser.go(`${platform.toolUrl}/lti/launch`, await beginLaunch(browser, platform, launch));
  return {
    ...page,
    path: page.url.slice(platform.toolUrl.length),
    browser,
    who: await browser.whoAt(platform.toolUrl),
  };
}
