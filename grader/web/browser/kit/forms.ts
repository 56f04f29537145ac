import { ask, Failure, postOnce } from "./api.ts";
import { type Fields, fieldsOf } from "./fields.ts";
import { forget } from "./keep.ts";
import { beforeLeaving, refreshAll } from "./live.ts";

/** A form that leads to another page stays busy meanwhile, or a second click would send it again. */
const LEAVING_MS = 20_000;

export async function sendForm(form: HTMLFormElement, submitter: HTMLElement | null): Promise<void> {
  const { api = "", then = "", confirm: question, done } = { ...form.dataset, ...submitter?.dataset };
  // The buttons are not disabled, because that would take the focus away.
  if (form.matches(".busy, .leaving") || (question && !confirm(question))) return;
  form.classList.add("busy");
  announce(form);
  try {
    const steps = then.split(" ");
    const response = await send(api, form, submitter);
    if (steps.includes("download")) await download(response.clone());
    const answer = response.headers.get("content-type")?.includes("json") ? await response.json() : undefined;
    forget(form);
    form.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail: answer }));
    if (done) announce(form, done);
    follow(steps, form, answer ?? {});
  } catch (error) {
    announce(form, error as Error);
  } finally {
    form.classList.remove("busy");
  }
}

async function send(api: string, form: HTMLFormElement, submitter: HTMLElement | null): Promise<Response> {
  const [method = "POST", template = ""] = api.split(" ");
  const fields = await fieldsOf(form, submitter);
  const path = filled(template, fields);
  for (const [, name = ""] of template.matchAll(PLACE)) delete fields[name];
  if ("leaves" in form.dataset) await beforeLeaving();
  if (method === "POST" && "keep" in form.dataset) return postOnce(path, fields);
  return ask(method, path, method === "GET" ? undefined : fields);
}

const PLACE = /\{(\w+)\}/g;

function filled(template: string, values: Fields): string {
  return template.replace(PLACE, (_, name) => encodeURIComponent(String(values[name] ?? "")));
}

function follow(steps: string[], form: HTMLFormElement, answer: Fields): void {
  if (steps.includes("reset")) form.reset();
  if (steps.includes("refresh")) void refreshAll();
  const target = steps.find((step) => step.startsWith("/"));
  if (!target && !steps.includes("reload")) return;
  form.classList.add("leaving");
  setTimeout(() => form.classList.remove("leaving"), LEAVING_MS);
  if (target) location.assign(filled(target, answer));
  else location.reload();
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
  if (outcome instanceof Failure && outcome.status === 409 && "keep" in form.dataset) note.append(" ", catchUpButton());
  form.append(note);
  note.scrollIntoView({ block: "nearest" });
}

/** Loading the page again is enough, because the form then gets back the fields that were changed in it. */
function catchUpButton(): HTMLElement {
  const look = { type: "button", className: "small", textContent: document.body.dataset.catchUp };
  return Object.assign(document.createElement("button"), look, { onclick: () => location.reload() });
}

async function download(response: Response): Promise<void> {
  const disposition = response.headers.get("content-disposition") ?? "";
  const encoded = /filename\*=UTF-8''([^;]+)/i.exec(disposition)?.[1];
  const name = encoded ? decodeURIComponent(encoded) : /filename="([^"]+)"/.exec(disposition)?.[1];
  const href = URL.createObjectURL(await response.blob());
  Object.assign(document.createElement("a"), { href, download: name ?? "download" }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
