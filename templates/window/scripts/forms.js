// Sends forms without leaving the page, so that a refusal keeps all that was entered.

import { forgetDraft } from "./drafts.js";
import { ask, phrase, showError } from "./dom.js";
import { chosenFiles } from "./drop.js";
import { watch } from "./jobs.js";

export function sendFormsInPlace() {
  for (const form of document.querySelectorAll("form[method=post]")) {
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      if (form.ariaBusy === "true") return;
      if (form.dataset.confirm && !(await confirmed(form.dataset.confirm))) return;
      await send(form, event.submitter);
    });
  }
  // The Back button may bring a page back as it was left, in the middle of sending.
  addEventListener("pageshow", (event) => event.persisted && location.reload());
}

async function send(form, submitter) {
  const fields = new FormData(form, submitter);
  // The window does a form with the same ticket only once.
  fields.set("ticket", (form.dataset.ticket ??= crypto.randomUUID()));
  const files = chosenFiles(form);
  files.forEach(({ name, file, path }) => fields.append(name, file, path));
  form.ariaBusy = "true";
  form.querySelector(":scope > .error")?.remove();
  const address = submitter?.getAttribute("formaction") ?? form.getAttribute("action");
  let reply = refusal(files) ?? (await ask(address, fields));
  if (reply.job !== undefined) reply = await watch(reply.job);
  if (reply.error) {
    form.ariaBusy = "false";
    delete form.dataset.ticket;
    showError(form, reply.error);
  } else if (reply.has_quit) {
    document.body.replaceChildren(document.querySelector("#farewell").content);
  } else {
    forgetDraft(form);
    location.assign(reply.page);
  }
}

/** Said here, because a browser drops the answer to an upload that was cut short. */
function refusal(files) {
  const { maxBytes, maxFiles } = document.body.dataset;
  const bytes = files.reduce((sum, { file }) => sum + file.size, 0);
  if (bytes <= Number(maxBytes) && files.length <= Number(maxFiles)) return null;
  return { error: { cause: phrase("upload-large"), hint: phrase("upload-large-hint") } };
}

function confirmed(question) {
  const dialog = document.querySelector("#confirm");
  dialog.querySelector("p").textContent = question;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"), { once: true });
  });
}
