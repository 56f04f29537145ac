// Steps through a run that ../stepper.ts has written into the page.

import { all, one } from "./dom.ts";

const MOVES: Record<string, (at: number, last: number) => number> = {
  first: () => 0,
  back: (at) => at - 1,
  forward: (at) => at + 1,
  last: (_, last) => last,
};
const KEYS: Record<string, string> = { Home: "first", ArrowLeft: "back", ArrowRight: "forward", End: "last" };

function sliderOf(stepper: HTMLElement): HTMLInputElement {
  return one<HTMLInputElement>("input", stepper);
}

function move(stepper: HTMLElement, name = ""): void {
  const slider = sliderOf(stepper);
  const wanted = MOVES[name]?.(slider.valueAsNumber - 1, Number(slider.max) - 1);
  if (wanted === undefined) return;
  slider.valueAsNumber = wanted + 1;
  show(stepper);
}

/** Shows the step that the slider is at. Buttons are only marked as disabled, so that they keep the focus. */
function show(stepper: HTMLElement): void {
  const at = sliderOf(stepper).valueAsNumber - 1;
  const steps = all(".step", stepper);
  for (const [index, step] of steps.entries()) step.hidden = index !== at;
  for (const button of all("[data-move]", stepper)) {
    const wanted = MOVES[button.dataset.move ?? ""]?.(at, steps.length - 1) ?? at;
    button.ariaDisabled = String(wanted === at || !steps[wanted]);
  }
  markLine(stepper, steps[at]?.dataset ?? {});
}

function markLine(stepper: HTMLElement, { file, line }: DOMStringMap): void {
  stepper.querySelector(".current")?.classList.remove("current");
  const listings = all(".code", stepper);
  const listing = listings.find(({ dataset }) => dataset.file === file) ?? listings[0];
  const current = listing?.children[Number(line) - 1];
  if (!current) return;
  current.classList.add("current");
  // Only the listing is scrolled, because the page would jump away from the buttons.
  const box = one(".listing", stepper);
  const [inner, outer] = [current, box].map((element) => element.getBoundingClientRect()) as [DOMRect, DOMRect];
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += inner.top - outer.top - outer.height / 2;
}

function onStepper<Type extends "click" | "input" | "keydown">(
  type: Type,
  handle: (stepper: HTMLElement, event: DocumentEventMap[Type]) => void,
): void {
  document.addEventListener(type, (event) => {
    const stepper = event.target instanceof Element ? event.target.closest<HTMLElement>(".stepper") : null;
    if (stepper) handle(stepper, event);
  });
}

onStepper("input", show);
onStepper("click", (stepper, { target }) => move(stepper, (target as HTMLElement).dataset.move));
onStepper("keydown", (stepper, event) => {
  if (!Object.hasOwn(KEYS, event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  move(stepper, KEYS[event.key]);
});

const showAll = (): void => all(".stepper").forEach(show);
document.addEventListener("DOMContentLoaded", showAll);
document.addEventListener("refreshed", showAll);
