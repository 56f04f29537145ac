// The class report's script. It runs in the page's head, so that hidden names are never drawn.
import { startDialog } from "./dialog.ts";
import { one } from "./dom.ts";
import { startMatrix } from "./matrix.ts";
import { hideNames, namesHidden, orderPeople, restoreHiding } from "./names.ts";

restoreHiding();

document.addEventListener("DOMContentLoaded", () => {
  const drawMatrix = startMatrix();
  const toggle = one<HTMLInputElement>("#hide-names");
  const reorder = (): void => {
    // It may hold a name.
    one<HTMLInputElement>("#search").value = "";
    drawMatrix();
    orderPeople(document);
  };
  toggle.addEventListener("change", () => {
    hideNames(toggle.checked);
    reorder();
  });
  toggle.checked = namesHidden();
  if (toggle.checked) reorder();
  startDialog();
  document.documentElement.classList.add("ready");
});
