import { all } from "../../../report/html/browser/dom.ts";
import { timeFormat } from "../../../support/time-format.ts";
import { meta } from "./meta.ts";

/**
 * Writes every time in the page's zone, or in the reader's if it has none. It also lets the keyboard reach the boxes that
 * scroll, which only the browser knows.
 */
export function polish(): void {
  const timeZone = meta("time-zone").content || undefined;
  const whole = timeFormat(document.documentElement.lang.slice(0, 2), timeZone);
  const short = new Intl.DateTimeFormat("en-GB", { timeStyle: "short", timeZone });
  for (const time of all<HTMLTimeElement>("time[datetime]:not([title])")) {
    time.textContent = ("short" in time.dataset ? short : whole).format(new Date(time.dateTime));
    time.title = timeZone ?? "";
  }
  for (const box of all(".scroll, .code, .grids, .long, .statement > table, math[display=block]")) {
    if (box.scrollWidth > box.clientWidth || box.scrollHeight > box.clientHeight) box.tabIndex = 0;
  }
}
