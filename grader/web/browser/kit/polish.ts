import { all } from "../../../report/html/browser/dom.ts";
import { timeFormat } from "../../../support/time-format.ts";

/** What only the browser knows: the reader's time zone, and which boxes scroll and so need to be reached by keyboard. */
export function polish(): void {
  const format = timeFormat(document.documentElement.lang.slice(0, 2));
  for (const time of all<HTMLTimeElement>("time[data-local]")) {
    time.textContent = format.format(new Date(time.dateTime));
    time.removeAttribute("data-local");
  }
  for (const box of all(".scroll, .code, .grids, .long, .statement > table, math[display=block]")) {
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) box.tabIndex = 0;
  }
}
