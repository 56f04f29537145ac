export function one<Kind extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): Kind {
  const found = within.querySelector<Kind>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function all<Kind extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): Kind[] {
  return [...within.querySelectorAll<Kind>(selector)];
}

/** Replaces an element's children. Emptying it first is much quicker than moving thousands of them one by one. */
export function refill(parent: HTMLElement, children: HTMLElement[]): void {
  parent.replaceChildren();
  parent.append(...children);
}
