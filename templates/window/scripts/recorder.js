// Writes the steps that a jury has played in its solution down as a scenario.

function scenario(fields) {
  const [title, points, requirement, compare, script] = ["title", "points", "requirement", "compare", "script"]
    .map((name) => fields.get(name).trim());
  const steps = script.split("\n").filter(Boolean);
  if (compare !== "refusals" && !steps.some((step) => step.startsWith("show"))) steps.push("show");
  return [
    `[${title}] ${points}`,
    ...requirement.split("\n").filter(Boolean).map((line) => `> ${line}`),
    ...(compare ? [`compare ${compare}`] : []),
    // A single brace would begin a draw.
    ...steps.map((step) => step.replaceAll("{", "{{")),
  ].join("\n");
}

export function startRecorder() {
  const form = document.querySelector("[data-scenario]");
  form?.addEventListener("submit", (event) => {
    event.preventDefault();
    const page = document.querySelector("textarea[name=scenarios]");
    page.value = `${page.value.trim()}\n\n${scenario(new FormData(form))}\n`.trimStart();
    page.dispatchEvent(new Event("input", { bubbles: true }));
    page.scrollTop = page.scrollHeight;
    form.reset();
    document.querySelector("[data-reset]").click();
  });
}
