import { all } from "../../../report/html/browser/dom.ts";
import { fetchPage } from "./api.ts";

const FOCUSABLE = "a, button, input, select, textarea, summary, [tabindex]";
/** What the server last sent for a region, which scripts may have changed since. */
const sent = new WeakMap<HTMLElement, string>();

export async function refreshAll(): Promise<void> {
  await Promise.all(all("[data-refresh]").map((region) => refresh(region)));
}

/** Looks each second for regions that are due. It leaves alone a hidden tab, and a region that is being typed in. */
export function keepFresh(): void {
  const due = new WeakMap<HTMLElement, number>();
  setInterval(() => {
    for (const region of all("[data-refresh]")) {
      const wait = Number(region.dataset.refresh) * 1000;
      if (!wait || document.hidden) continue;
      if (!due.has(region)) due.set(region, Date.now() + wait - 1000);
      if (Date.now() < (due.get(region) ?? 0)) continue;
      due.set(region, Number.POSITIVE_INFINITY);
      void refresh(region, isBeingEdited).finally(() => due.delete(region));
    }
  }, 1000);
}

/** A failure leaves the region as it was. */
export async function refresh(region: HTMLElement, spare?: (region: HTMLElement) => boolean): Promise<void> {
  const source = (): string => region.dataset.from ?? location.href;
  const asked = source();
  const page = await fetchPage(asked).catch(() => undefined);
  const fresh = page?.getElementById(region.id);
  if (!fresh || asked !== source() || spare?.(region)) return;
  region.dataset.refresh = fresh.dataset.refresh ?? "";
  if (spare && fresh.innerHTML === (sent.get(region) ?? region.innerHTML)) return;
  sent.set(region, fresh.innerHTML);
  const focused = all(FOCUSABLE, region).indexOf(document.activeElement as HTMLElement);
  const scrolled = all(".scroll", region).map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
  const opened = all<HTMLDetailsElement>("details", region).map(({ open }) => open);
  region.replaceChildren(...fresh.childNodes);
  for (const [at, box] of all(".scroll", region).entries()) box.scrollTo(scrolled[at]);
  if (spare) for (const [at, one] of all<HTMLDetailsElement>("details", region).entries()) one.open ||= !!opened[at];
  region.dispatchEvent(new Event("refreshed", { bubbles: true }));
  all(FOCUSABLE, region)[focused]?.focus({ preventScroll: true });
}

function isBeingEdited(region: HTMLElement): boolean {
  return all<HTMLInputElement>("input:not([type=checkbox], [type=radio]), textarea", region).some(
    (field) => field === document.activeElement || field.value !== field.defaultValue,
  );
}
