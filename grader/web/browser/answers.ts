// Shows what an answer holds only once. In a form's hidden [data-answer] part, [data-value="x"] takes field x,
// [data-count="x"] the length of that list, and [data-list="x"] its items. A link with [data-file="x"] downloads the
// field. With data-base64 it decodes that first, and takes its name from the field `filename`.
type Answer = Record<string, unknown>;

function show(part: HTMLElement, answer: Answer): void {
  part.hidden = false;
  for (const count of part.querySelectorAll<HTMLElement>("[data-count]"))
    count.textContent = String((answer[count.dataset.count ?? ""] as unknown[]).length);
  for (const shown of part.querySelectorAll<HTMLElement>("[data-if-any]"))
    shown.hidden = (answer[shown.dataset.ifAny ?? ""] as unknown[]).length === 0;
  for (const list of part.querySelectorAll<HTMLElement>("[data-list]")) {
    const items = answer[list.dataset.list ?? ""] as string[];
    list.replaceChildren(...items.map((textContent) => Object.assign(document.createElement("li"), { textContent })));
  }
  for (const link of part.querySelectorAll<HTMLAnchorElement>("[data-file]")) {
    const content = String(answer[link.dataset.file ?? ""]);
    const isEncoded = "base64" in link.dataset;
    const bytes = isEncoded ? Uint8Array.from(atob(content), (char) => char.charCodeAt(0)) : content;
    link.href = URL.createObjectURL(new Blob([bytes], { type: "text/csv" }));
    if (isEncoded) link.download = String(answer.filename);
    link.focus();
  }
  for (const input of part.querySelectorAll<HTMLInputElement>("[data-value]")) {
    // The value is set as the field's default, so that it outlives the form's reset.
    input.defaultValue = String(answer[input.dataset.value ?? ""]);
    input.focus();
    input.select();
  }
}

document.addEventListener("answered", (event) => {
  const part = (event.target as HTMLElement).querySelector<HTMLElement>("[data-answer]");
  const answer = (event as CustomEvent<Answer | null>).detail;
  if (part && answer) show(part, answer);
});
