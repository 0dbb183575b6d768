// What every page does.

import { keepDrafts } from "./drafts.js";
import { acceptDrops } from "./drop.js";
import { sendFormsInPlace } from "./forms.js";
import { followRunningJob } from "./jobs.js";
import { startRecorder } from "./recorder.js";
import { startViewers } from "./viewer.js";

function filterRows() {
  for (const field of document.querySelectorAll("input[data-filters]")) {
    field.addEventListener("input", () => {
      const wanted = field.value.toLowerCase();
      for (const row of document.querySelectorAll(field.dataset.filters)) {
        row.hidden = !row.textContent.toLowerCase().includes(wanted);
      }
    });
  }
}

/** Keys go by their place on the keyboard, so they work in the Ukrainian layout too. */
function listenToKeys() {
  addEventListener("keydown", (event) => {
    const isTaken = event.ctrlKey || event.altKey || event.metaKey || event.defaultPrevented;
    if (event.code === "Escape") document.activeElement.blur();
    if (isTaken || event.repeat || event.target.matches("input, textarea, select, dialog *")) return;
    const target = document.querySelector(`[data-key="${event.code}"]`);
    if (!target) return;
    event.preventDefault();
    if (target.matches("input, textarea")) target.select();
    else target.click();
  });
}

function forgetNotice() {
  const address = new URL(location);
  address.searchParams.delete("after");
  history.replaceState(null, "", address);
}

keepDrafts();
acceptDrops();
sendFormsInPlace();
filterRows();
listenToKeys();
forgetNotice();
startViewers();
startRecorder();
followRunningJob();
