// Keeps what was typed and not yet saved, so that a reload or the Back button loses nothing.

const TYPED = "textarea, select, input:not([type=hidden], [type=file])";

/** A draft belongs to one version of what the form edits. */
function key(form) {
  return `${form.getAttribute("action")} ${form.dataset.draft}`;
}

function isTicked(field) {
  return field.type === "checkbox" || field.type === "radio";
}

function addRow(form) {
  const row = form.querySelector("template").content.firstElementChild.cloneNode(true);
  form.querySelector("[data-rows]").append(row);
  return row;
}

function restore(form) {
  const values = JSON.parse(sessionStorage.getItem(key(form)) ?? "[]");
  while (form.querySelector("template") && form.querySelectorAll(TYPED).length < values.length) {
    addRow(form);
  }
  form.querySelectorAll(TYPED).forEach((field, index) => {
    if (index < values.length) field[isTicked(field) ? "checked" : "value"] = values[index];
  });
  form.classList.toggle("unsaved", values.length > 0);
}

export function keepDrafts() {
  for (const form of document.querySelectorAll("form[data-draft]")) {
    restore(form);
    form.addEventListener("input", () => {
      const fields = [...form.querySelectorAll(TYPED)];
      const values = fields.map((field) => (isTicked(field) ? field.checked : field.value));
      sessionStorage.setItem(key(form), JSON.stringify(values));
      form.classList.add("unsaved");
    });
    form.querySelector("[data-add-row]")?.addEventListener("click", () => {
      addRow(form).querySelector(TYPED).focus();
    });
  }
}

export function forgetDraft(form) {
  sessionStorage.removeItem(key(form));
}
