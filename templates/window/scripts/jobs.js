// Shows the progress of long work, which goes on whatever happens to the page.

import { ask, showError } from "./dom.js";

const PAUSE_MILLISECONDS = 200;

/** The job's last answer: the page to show, or an error. */
export async function watch(job) {
  const strip = document.querySelector("#job");
  const bar = strip.querySelector("progress");
  strip.querySelector("button").onclick = () => ask(`jobs/${job}/cancel`, new FormData());
  strip.hidden = false;
  for (;;) {
    const reply = await ask(`jobs/${job}`);
    if (reply.error || reply.page !== undefined) {
      strip.hidden = true;
      return reply;
    }
    const count = reply.total ? `: ${reply.done} / ${reply.total}` : "…";
    strip.querySelector("span").textContent = reply.stage + count;
    if (reply.total) Object.assign(bar, { max: reply.total, value: reply.done });
    else bar.removeAttribute("value");
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MILLISECONDS));
  }
}

/** A page that opens during a job shows it too, and then offers its result. */
export async function followRunningJob() {
  const { job } = document.body.dataset;
  if (job === undefined) return;
  const reply = await watch(job);
  if (reply.error) return showError(document.querySelector("#notices"), reply.error);
  const finished = document.querySelector("#finished");
  finished.querySelector("a").href = reply.page;
  finished.hidden = false;
  if (new URL(reply.page, document.baseURI).pathname === location.pathname) {
    location.replace(reply.page);
  }
}
