// Replaces a region of the page with what the server has now.

import { all } from "../../../report/html/browser/dom.ts";
import { fetchPage } from "./api.ts";

const FOCUSABLE = "a, button, input, select, textarea, summary, [tabindex]";
/** A region is left alone for this long after a key, so that an accent which takes two keys is not cut in half. */
const TYPING_MS = 1500;

/** What the server last sent for a region, which scripts may have changed since. */
const sent = new WeakMap(all("[data-refresh], [data-live]").map((region) => [region, region.innerHTML]));
let typed = { at: 0, target: null as Element | null };

/** Looks each second for regions that are due. It leaves alone a hidden tab. */
export function keepFresh(): void {
  document.addEventListener("input", ({ target }) => {
    typed = { at: Date.now(), target: target as Element };
  });
  const due = new WeakMap<HTMLElement, number>();
  setInterval(() => {
    for (const region of all("[data-refresh]")) {
      const wait = Number(region.dataset.refresh) * 1000;
      if (!wait || document.hidden) continue;
      if (!due.has(region)) due.set(region, Date.now() + wait - 1000);
      if (Date.now() < (due.get(region) ?? 0)) continue;
      due.set(region, Number.POSITIVE_INFINITY);
      void refresh(region).finally(() => due.delete(region));
    }
  }, 1000);
}

/** Fills a region from its data-from, or else from this page. A failure leaves it as it was. */
export async function refresh(region: HTMLElement): Promise<void> {
  const source = (): string => region.dataset.from ?? location.href;
  const asked = source();
  const page = await fetchPage(asked).catch(() => undefined);
  if (page && asked === source()) fill(region, page);
}

export function empty(region: HTMLElement): void {
  sent.delete(region);
  region.replaceChildren();
}

/** False if the region is in use, and must be tried again. */
export function fill(region: HTMLElement, page: Document): boolean {
  const fresh = page.getElementById(region.id);
  if (!fresh) return true;
  const hasChanged = fresh.innerHTML !== sent.get(region);
  if (hasChanged && isInUse(region)) return false;
  region.dataset.refresh = fresh.dataset.refresh ?? "";
  sent.set(region, fresh.innerHTML);
  if (hasChanged) replaceContent(region, fresh);
  return true;
}

function isInUse(region: HTMLElement): boolean {
  const form = typed.target?.closest("form[data-edited]") ?? null;
  return (Date.now() - typed.at < TYPING_MS && region.contains(form)) || region.querySelector("form.busy") !== null;
}

/** The focus, the scrolling and what was unfolded stay as they were. So does a form that has been typed in. */
function replaceContent(region: HTMLElement, fresh: HTMLElement): void {
  const focused = document.activeElement as HTMLElement;
  const focusedAt = all(FOCUSABLE, region).indexOf(focused);
  const scrolled = all(".scroll", region).map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
  const opened = all<HTMLDetailsElement>("details", region).map(({ open }) => open);
  const edited = all("form[id][data-edited]", region);
  region.replaceChildren(...fresh.childNodes);
  for (const [at, box] of all(".scroll", region).entries()) box.scrollTo(scrolled[at]);
  const folds = all<HTMLDetailsElement>("details", region);
  if (folds.length === opened.length) for (const [at, fold] of folds.entries()) fold.open ||= !!opened[at];
  for (const form of edited) {
    document.getElementById(form.id)?.replaceWith(form);
    form.closest("details")?.setAttribute("open", "");
  }
  region.dispatchEvent(new Event("refreshed", { bubbles: true }));
  if (focusedAt >= 0)
    (focused.isConnected ? focused : all(FOCUSABLE, region)[focusedAt])?.focus({ preventScroll: true });
}
