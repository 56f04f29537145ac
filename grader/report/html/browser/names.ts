import { all, refill } from "./dom.ts";

// Both the class that the stylesheet goes by and the mark in the address.
const ANONYMOUS = "anonymous";

export const namesHidden = (): boolean => document.documentElement.classList.contains(ANONYMOUS);

export function restoreHiding(): void {
  document.documentElement.classList.toggle(ANONYMOUS, new URLSearchParams(location.search).has(ANONYMOUS));
}

export function hideNames(hidden: boolean): void {
  document.documentElement.classList.toggle(ANONYMOUS, hidden);
  const address = new URL(location.href);
  address.search = hidden ? ANONYMOUS : "";
  try {
    history.replaceState(null, "", address);
  } catch {
    // The address stays as it is in a sandboxed preview, which forbids changing it. A reload then forgets the switch.
  }
}

/** A student's place in a list: the usual order would give hidden names away. */
export const placeOf = ({ dataset }: HTMLElement): number => Number(namesHidden() ? dataset.alias : dataset.rank);

export function orderPeople(within: ParentNode): void {
  for (const list of all("[data-people]", within)) {
    const people = all(":scope > *", list).sort((a, b) => placeOf(a) - placeOf(b));
    refill(list, people);
  }
}
