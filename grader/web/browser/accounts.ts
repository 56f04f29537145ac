// Shows what an answer holds only once. In a form's hidden [data-answer] part, [data-value="x"] takes field x,
// [data-count="x"] the length of that list, and a link with [data-file="x"] downloads it.
type Answer = Record<string, unknown>;

function show(part: HTMLElement, answer: Answer): void {
  part.hidden = false;
  for (const count of part.querySelectorAll<HTMLElement>("[data-count]"))
    count.textContent = String((answer[count.dataset.count ?? ""] as unknown[]).length);
  for (const shown of part.querySelectorAll<HTMLElement>("[data-if-any]"))
    shown.hidden = (answer[shown.dataset.ifAny ?? ""] as unknown[]).length === 0;
  for (const link of part.querySelectorAll<HTMLAnchorElement>("[data-file]")) {
    link.href = URL.createObjectURL(new Blob([String(answer[link.dataset.file ?? ""])], { type: "text/csv" }));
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
  if (part) show(part, (event as CustomEvent<Answer>).detail);
});
