// The list, under the editor, of the drafts that it does not hold.

import { one } from "../../../report/html/browser/dom.ts";
import type { Draft } from "../../../service/drafts/draft.ts";
import { polish } from "../kit/polish.ts";

export interface Labels {
  /** Of each assignment by its id, and of practice under the empty one. */
  titles: Record<string, string>;
  open: string;
}

export function listOtherDrafts(drafts: Draft[], labels: Labels, open: (draft: Draft) => void): void {
  const box = one("#other-drafts");
  const listed = drafts.map(({ id, revision }) => `${id} ${revision}`).join();
  if (box.dataset.listed === listed) return;
  box.dataset.listed = listed;
  box.hidden = drafts.length === 0;
  one("summary span", box).textContent = String(drafts.length);
  one("ul", box).replaceChildren(...drafts.map((draft) => itemFor(draft, labels, () => open(draft))));
  polish();
}

function itemFor({ assignment, editedAt, files }: Draft, labels: Labels, onclick: () => void): HTMLElement {
  const heading = element("div", { className: "actions" });
  heading.append(
    element("strong", { textContent: labels.titles[assignment ?? ""] }),
    element("time", { dateTime: editedAt }),
    element("button", { type: "button", className: "small", textContent: labels.open, onclick }),
  );
  const item = element("li", {});
  item.append(
    heading,
    element("pre", { textContent: files.map(({ source }) => source).join("\n"), translate: false, tabIndex: 0 }),
  );
  return item;
}

function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]>,
): HTMLElement {
  return Object.assign(document.createElement(tag), properties);
}
