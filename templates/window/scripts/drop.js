// Takes files and whole folders, dropped or chosen.

const chosen = new WeakMap();

/** Each file with its field's name and its path inside the folder that it came in. */
export function chosenFiles(form) {
  return [...form.querySelectorAll(".drop")].flatMap((zone) =>
    (chosen.get(zone) ?? []).map((found) => ({ name: zone.dataset.name, ...found })),
  );
}

export function acceptDrops() {
  // A file dropped beside a zone would replace the page.
  for (const name of ["dragover", "drop"]) {
    addEventListener(name, (event) => {
      if (event.dataTransfer.types.includes("Files")) event.preventDefault();
    });
  }
  for (const zone of document.querySelectorAll(".drop")) {
    zone.addEventListener("dragover", () => zone.classList.add("over"));
    zone.addEventListener("dragleave", () => zone.classList.remove("over"));
    zone.addEventListener("drop", async (event) => {
      zone.classList.remove("over");
      const items = [...event.dataTransfer.items].filter((item) => item.kind === "file");
      const found = items.map((item) => {
        const entry = item.webkitGetAsEntry();
        return entry ? filesIn(entry) : [withPath(item.getAsFile())];
      });
      take(zone, (await Promise.all(found)).flat());
    });
    zone.addEventListener("change", ({ target }) => {
      take(zone, [...target.files].map(withPath));
      target.value = "";
    });
  }
}

function withPath(file) {
  return { file, path: file.webkitRelativePath || file.name };
}

function take(zone, files) {
  if (files.length === 0) return;
  const taken = "many" in zone.dataset ? files : files.slice(0, 1);
  chosen.set(zone, taken);
  const names = taken.slice(0, 3).map(({ file }) => file.name);
  const more = taken.length > 3 ? `, … (${taken.length})` : "";
  zone.querySelector("output").textContent = names.join(", ") + more;
  zone.classList.add("filled");
  if ("sends" in zone.dataset) zone.closest("form").requestSubmit();
}

async function filesIn(entry) {
  if (entry.isFile) {
    const file = await new Promise((resolve, reject) => entry.file(resolve, reject));
    return [{ file, path: entry.fullPath.slice(1) }];
  }
  // A folder is listed a hundred entries at a time.
  const reader = entry.createReader();
  const found = [];
  for (;;) {
    const entries = await new Promise((resolve, reject) => reader.readEntries(resolve, reject));
    if (entries.length === 0) return found;
    found.push(...(await Promise.all(entries.map(filesIn))).flat());
  }
}
