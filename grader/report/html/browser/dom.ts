export function one<Kind extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): Kind {
  const found = within.querySelector<Kind>(selector);
  if (!found) throw new Error(`The page has no ${selector}`);
  return found;
}

export function all<Kind extends HTMLElement = HTMLElement>(selector: string, within: ParentNode = document): Kind[] {
  return [...within.querySelectorAll<Kind>(selector)];
}

/** Emptying the parent first is much quicker than moving thousands of children one by one. */
export function refill(parent: HTMLElement, children: HTMLElement[]): void {
  parent.replaceChildren();
  parent.append(...children);
}
