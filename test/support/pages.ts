export const editorOf = (page) => page.getByRole("textbox", { name: /^(Code editor|Editor de código)$/ });
export const sees = (page, selector, text) => page.locator(selector).filter({ hasText: text }).first().waitFor();
export const holds = (page, text) => editorOf(page).filter({ hasText: text }).waitFor();

/** A button shows before the page's scripts have run, and does nothing useful until they have. */
export async function press(page, name) {
  const button = page.getByRole("button", { name, exact: true });
  await button.waitFor();
  await page.waitForLoadState("domcontentloaded");
  await button.click();
}

export async function write(page, text) {
  await editorOf(page).press("Control+a");
  await page.keyboard.insertText(text);
}

/** Has the page ask for news at once, as it does when its connection comes back, to save a test the wait. */
export const wake = (page) => page.evaluate(() => dispatchEvent(new Event("online")));

/** The page hears of no change until what this returns is called. */
export async function deafen(page) {
  await page.route("**/api/v1/pulse", (route) => route.abort());
  return () => page.unroute("**/api/v1/pulse").then(() => wake(page));
}

export async function newTab(page, path) {
  const tab = await page.context().newPage();
  await tab.goto(path);
  return tab;
}
