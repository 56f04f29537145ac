// Counts down by the server's clock, since the computer's own may be wrong or may be changed.

import { all } from "../../../report/html/browser/dom.ts";
import { meta } from "./meta.ts";

const MINUTE = 60_000;
/** A screen reader is told when so many minutes are left. */
const ALARMS = [10, 5, 1];
const SOON_MS = 10 * MINUTE;

let aheadMs = (Date.parse(meta("now").content) || Date.now()) - Date.now();
const sounded = new Set<string>();

export const serverNow = (): number => Date.now() + aheadMs;

/** `now` was read on the server, at some moment between `askedAt` and the present by this computer's clock. */
export function setClock(now: string, askedAt: number): void {
  aheadMs = Date.parse(now) - (askedAt + Date.now()) / 2;
  tick();
}

export function keepTime(): void {
  tick();
  setInterval(tick, 500);
  document.addEventListener("refreshed", tick);
}

function tick(): void {
  const leftUntil = (time = ""): number => Date.parse(time) - serverNow();
  for (const timer of all("[data-until]")) {
    const text = timeLeft(leftUntil(timer.dataset.until));
    if (timer.textContent !== text) timer.textContent = text;
  }
  for (const button of all<HTMLButtonElement>("[data-open-until]"))
    button.disabled = leftUntil(button.dataset.openUntil) < 0;
  for (const clock of all("[data-ends]")) warn(clock, leftUntil(clock.dataset.ends));
}

function warn(clock: HTMLElement, leftMs: number): void {
  clock.dataset.stage = leftMs < 0 ? "over" : leftMs < MINUTE ? "last" : leftMs < SOON_MS ? "soon" : "";
  const passed = [...ALARMS, 0].filter((minutes) => leftMs < minutes * MINUTE).length;
  const alarm = `${clock.dataset.ends} ${passed}`;
  if (passed === 0 || sounded.has(alarm)) return;
  sounded.add(alarm);
  const said = all(":scope > *", clock).filter((part) => part.offsetParent !== null);
  for (const region of all("#alarm")) region.textContent = said.map((part) => part.textContent).join(" ");
}

/** Such as "3 d 4 h", "1:05:09" or "5:09". */
function timeLeft(ms: number): string {
  const seconds = Math.max(0, Math.floor(ms / 1000));
  const hours = Math.floor(seconds / 3600);
  const minutes = Math.floor(seconds / 60) % 60;
  const twoDigits = (count: number): string => String(count).padStart(2, "0");
  if (hours >= 24) return `${Math.floor(hours / 24)} d ${hours % 24} h`;
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds % 60)}`;
}
