import { ask, Failure } from "./api.ts";
import { type Fields, fieldsOf } from "./fields.ts";
import { refreshAll } from "./refresh.ts";

export async function sendForm(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
  const { api = "", then = "", confirm: question, done } = { ...form.dataset, ...submitter?.dataset };
  // The buttons are not disabled, because that would take the focus away.
  if (form.classList.contains("busy") || (question && !confirm(question))) return;
  form.classList.add("busy");
  announce(form);
  try {
    const [method = "POST", template = ""] = api.split(" ");
    const fields = await fieldsOf(form, submitter);
    const path = filled(template, fields);
    for (const [, name = ""] of template.matchAll(PLACE)) delete fields[name];
    const response = await ask(method, path, method === "GET" ? undefined : fields);
    const steps = then.split(" ");
    if (steps.includes("download")) await download(response.clone());
    const answer = response.headers.get("content-type")?.includes("json") ? await response.json() : undefined;
    form.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail: answer }));
    if (done) announce(form, done);
    await follow(steps, form, answer ?? {});
  } catch (error) {
    announce(form, error as Error);
  } finally {
    form.classList.remove("busy");
  }
}

const PLACE = /\{(\w+)\}/g;

function filled(template: string, values: Fields): string {
  return template.replace(PLACE, (_, name) => encodeURIComponent(String(values[name] ?? "")));
}

async function follow(steps: string[], form: HTMLFormElement, answer: Fields): Promise<void> {
  if (steps.includes("reset")) form.reset();
  if (steps.includes("refresh")) await refreshAll();
  if (steps.includes("reload")) location.reload();
  const target = steps.find((step) => step.startsWith("/"));
  if (target) location.assign(filled(target, answer));
}

/** Says how it went at the end of the form, in place of what was said before. */
export function announce(form: HTMLElement, outcome?: string | Error): void {
  form.querySelector(":scope > .outcome")?.remove();
  if (outcome === undefined) return;
  const note = document.createElement("p");
  const hasFailed = outcome instanceof Error;
  note.className = `outcome note ${hasFailed ? "bad" : "good"}`;
  note.setAttribute("role", hasFailed ? "alert" : "status");
  note.textContent = hasFailed ? outcome.message : outcome;
  if (outcome instanceof Failure && outcome.message === document.body.dataset.expired) {
    const link = { href: "/login", target: "_blank", textContent: document.body.dataset.signIn };
    note.append(" ", Object.assign(document.createElement("a"), link));
  }
  form.append(note);
  note.scrollIntoView({ block: "nearest" });
}

async function download(response: Response): Promise<void> {
  const disposition = response.headers.get("content-disposition") ?? "";
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/.exec(disposition)?.[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name ?? "download" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
