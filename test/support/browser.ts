import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { atEndOfFile } from "./end-of-file.ts";
import { folderWith } from "./scratch.ts";

const executablePath = ["chromium", "chromium-browser", "google-chrome"]
  .flatMap((name) => (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, name)))
  .find(existsSync);

export const hasChromium = executablePath !== undefined;
export const PHONE = { viewport: { width: 375, height: 740 } };

let launched: ReturnType<typeof chromium.launch> | undefined;

async function closeBrowser() {
  const browser = launched;
  launched = undefined;
  await (await browser)?.close();
}

export async function newContext(options = {}) {
  if (!launched) atEndOfFile(closeBrowser);
  launched ??= chromium.launch({
    executablePath,
    args: ["--disable-gpu", "--disable-quic", "--test-third-party-cookie-phaseout"],
  });
  return (await launched).newContext({ viewport: { width: 1280, height: 800 }, ...options });
}

/** Opens the markup from a file. The test fails if the page logs anything, throws, or asks for any other address. */
export async function openPage(markup, options = {}) {
  const page = await (await newContext(options)).newPage();
  const address = pathToFileURL(join(folderWith({ "index.html": markup }), "index.html")).href;
  const complaints = [];
  page.on("console", (message) => complaints.push(message.text()));
  page.on("pageerror", (error) => complaints.push(error.message));
  page.on("request", (request) => request.url().startsWith(address) || complaints.push(request.url()));
  onTestFinished(async () => {
    await page.context().close();
    expect(complaints).toEqual([]);
  });
  await page.goto(address);
  return page;
}

/** By how many pixels the element's content is wider than the element. */
export function overflowOf(page, selector = "html") {
  return page.locator(selector).evaluate((element) => element.scrollWidth - element.clientWidth);
}
