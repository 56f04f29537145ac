import { isJunk } from "../../../support/junk.ts";
import { Failure } from "./api.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | HTMLButtonElement;
export type Fields = Record<string, unknown>;

/** A form's fields as JSON, by the rules at the head of site.ts. */
export async function fieldsOf(form: HTMLFormElement, submitter: HTMLElement | null): Promise<Fields> {
  const fields: Fields = {};
  for (const control of form.querySelectorAll<Control>("input[name], select[name], textarea[name], button[name]")) {
    if (control.matches(":disabled") || (control instanceof HTMLButtonElement && control !== submitter)) continue;
    const { name, type, dataset } = control;
    const isUnticked = ["checkbox", "radio"].includes(type) && !control.matches(":checked");
    const file = control instanceof HTMLInputElement ? control.files?.[0] : undefined;
    if (name.endsWith("[]") && control instanceof HTMLInputElement && control.files) {
      const chosen = await filesOf(control.files);
      put(fields, name.slice(0, -2), (old) => [...((old as unknown[]) ?? []), ...chosen]);
    } else if (name.endsWith("[]")) {
      const list = put(fields, name.slice(0, -2), (old) => old ?? []) as unknown[];
      const chosen = control instanceof HTMLSelectElement ? [...control.selectedOptions] : [control];
      if (!isUnticked) list.push(...chosen.filter(({ value }) => value).map(({ value }) => typed(control, value)));
    } else if (type === "checkbox") put(fields, name, () => !isUnticked);
    else if (file) {
      const content = await base64Of(file);
      put(fields, name, () => content);
      if (dataset.filename) put(fields, dataset.filename, () => file.name);
    } else if (!isUnticked) put(fields, name, (old) => typed(control, control.value) ?? emptyOf(control, old));
  }
  return fields;
}

/** What tools leave in a folder, such as .git, is not sent. */
function filesOf(files: FileList): Promise<{ filename: string; source: string }[]> {
  const named = [...files].map((file) => ({ file, filename: file.webkitRelativePath || file.name }));
  const wanted = named.filter(
    ({ filename }) => !filename.split("/").some((part) => isJunk(part) && !/\.tcl$|^\.timelimit$/.test(part)),
  );
  return Promise.all(wanted.map(async ({ file, filename }) => ({ filename, source: await base64Of(file) })));
}

export function base64Of(file: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(/;base64,(.*)$/.exec(String(reader.result))?.[1] ?? "");
    reader.onerror = () => reject(new Failure(document.body.dataset.unreadable ?? "", 400));
    reader.readAsDataURL(file);
  });
}

function typed({ type, dataset }: Control, value: string): unknown {
  const kind = dataset.type ?? type;
  if (kind === "fragment") return location.hash.slice(1);
  if (value === "" && (dataset.empty || ["number", "file", "json"].includes(kind))) return undefined;
  if (kind === "number") return Number(value);
  if (kind === "json") return JSON.parse(value);
  if (kind === "lines") return value.split(/[\n,]/).flatMap((line) => line.trim() || []);
  return value;
}

function emptyOf({ dataset, value }: Control, old: unknown): unknown {
  return dataset.empty === "null" || value !== "" ? null : old;
}

function put(fields: Fields, path: string, change: (old: unknown) => unknown): unknown {
  const [key = "", ...rest] = path.split(".");
  if (rest.length === 0) {
    fields[key] = change(fields[key]);
    return fields[key];
  }
  fields[key] ??= /^\d+$/.test(rest[0] ?? "") ? [] : {};
  return put(fields[key] as Fields, rest.join("."), change);
}
