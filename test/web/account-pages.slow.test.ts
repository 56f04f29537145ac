import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { hashPassword } from "../../grader/service/accounts/passwords.ts";
import { issueToken } from "../../grader/service/accounts/tokens.ts";
import { hasChromium, overflowOf, PHONE } from "../support/browser.ts";
import { describeNeeding } from "../support/needs.ts";
import { press } from "../support/pages.ts";
import { axeFaults, visit } from "../support/visit.ts";
import { client, sharedSite } from "../support/web.ts";

const site = await sharedSite(undefined, { jobs: 0 });
const [student, admin] = [await site.user("sample"), await site.user("admin", "admin")];

async function expectSound(page) {
  expect(await axeFaults(page)).toEqual([]);
  expect(await overflowOf(page)).toBe(0);
}

describeNeeding("Chromium", hasChromium, "in a browser", () => {
  it("a student changes their password, then makes a token and revokes it", async () => {
    const passwordHash = await hashPassword("the old one");
    await site.service.db.updateTable("users").set({ passwordHash }).where("id", "=", student.id).execute();
    const { token: elsewhere } = await issueToken(site.service.db, "session", student.id);
    const page = await visit(site, student, "/account", PHONE);
    await page.getByLabel("Current password").fill("the old one");
    await page.getByLabel("New password").fill("the new one");
    await press(page, "Change the password");
    await page.getByText("has been changed").waitFor();
    const stranger = client(site.url);
    expect((await stranger.ask("GET", "/account", undefined, { cookie: `juiz=${elsewhere}` })).status).toBe(401);
    expect((await stranger.ask("POST", "/session", { username: "sample", password: "the new one" })).status).toBe(200);

    await page.getByLabel("What it is for").fill("laptop");
    await press(page, "Make a token");
    await page.getByRole("button", { name: "Revoke laptop" }).waitFor();
    const holder = client(site.url, await page.getByLabel("Your new token").inputValue());
    expect((await holder.ask("GET", "/account")).body.username).toBe("sample");
    await expectSound(page);
    await press(page, "Revoke laptop");
    await page.getByRole("rowheader", { name: "laptop" }).waitFor({ state: "detached" });
    expect((await holder.ask("GET", "/account")).status).toBe(401);
    await page.getByRole("combobox").selectOption("pt");
    await press(page, "Save");
    await page.getByRole("heading", { name: "A tua conta" }).waitFor();
  });

  it("an administrator imports a roster, downloads the links and disables a student", async () => {
    const page = await visit(site, admin, "/manage/users");
    const buffer = Buffer.from("Number,Name,Email\n1001,Sample <b>One</b>,one@example.edu\n1002,Sample Two,\n");
    await page.getByLabel("CSV file").setInputFiles({ name: "class.csv", mimeType: "text/csv", buffer });
    await press(page, "Import");
    const [download] = await Promise.all([
      page.waitForEvent("download"),
      page.getByText("new students' links").click(),
    ]);
    expect(readFileSync(await download.path(), "utf8")).toContain(`1002,Sample Two,,${site.url}/invitation#`);
    await page.getByRole("cell", { name: "Sample <b>One</b>" }).waitFor();
    await expectSound(page);
    await page.getByRole("link", { name: "1002" }).click();
    await press(page, "Make a new link");
    await page.getByLabel("The link that sets").waitFor();
    await page.getByRole("checkbox").check();
    await press(page, "Save");
    await page.locator(".badge", { hasText: "Disabled" }).waitFor();
    await expectSound(page);
  });

  it("a student asks, and reads the answer and an announcement", async () => {
    const asking = await visit(site, student, "/questions?problem=double&lang=en", PHONE);
    await asking.getByLabel("Your question").fill("Can <n> be 0?\nAnd negative?");
    await press(asking, "Send");
    await asking.getByText("Waiting for an answer").waitFor();
    await admin.ask("POST", "/announcements", { text: "The lab closes at six." });
    const answering = await visit(site, admin, "/manage/questions");
    await answering.getByRole("textbox", { name: "Answer" }).fill("Only 0.");
    await press(answering, "Send");
    await answering.getByText("No question is waiting.").waitFor();
    await expectSound(answering);
    await asking.reload();
    expect(await asking.locator("article").allInnerTexts()).toEqual([
      expect.stringMatching(/private.*Double.*Can <n> be 0\?\nAnd negative\?.*Only 0\./s),
      expect.stringContaining("The lab closes at six."),
    ]);
    await expectSound(asking);
  });
});
