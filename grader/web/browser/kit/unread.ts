// Counts what is unread in the page's title, and marks a list of questions as read once the user has it before them.

import { all } from "../../../report/html/browser/dom.ts";
import { ask } from "./api.ts";
import { askForNews } from "./live.ts";
import { apiPath } from "./meta.ts";

/** These stay marked as new for as long as the page is open. */
const arrived = new Set<string>();

export function watchUnread(): void {
  const { title } = document;
  const inView = new IntersectionObserver((entries) => entries.some((one) => one.isIntersecting) && void markRead());
  const look = (): void => {
    const count = document.querySelector<HTMLElement>("[data-news]")?.dataset.news;
    document.title = count ? `(${count}) ${title}` : title;
    inView.disconnect();
    for (const card of all("[data-unread]")) {
      arrived.add(card.id);
      if (!document.hidden) inView.observe(card);
    }
    for (const id of arrived) document.getElementById(id)?.classList.add("new");
  };
  for (const event of ["refreshed", "visibilitychange"]) document.addEventListener(event, look);
  look();
}

/** If this fails they stay unread, which does no harm. */
async function markRead(): Promise<void> {
  const cards = all("[data-unread]");
  const read = cards.map(({ dataset }) => JSON.parse(dataset.unread ?? ""));
  for (const card of cards) delete card.dataset.unread;
  if (read.length > 0) await ask("POST", apiPath("/questions/reads"), { read }).then(askForNews, () => {});
}
