// Draws a document as one long page, with controls and table cells that take typing.

import { button, colour, element, letter, phrase } from "./dom.js";

const ALIGNMENTS = { center: "center", right: "right", end: "right", both: "justify" };

function typeAt(place, text, pane) {
  pane.act(`type ${place} ${JSON.stringify(text)}`);
}

function field(place, text, pane) {
  const input = Object.assign(element("input"), { value: text.trim(), size: text.length + 1, ariaLabel: place });
  input.addEventListener("change", () => typeAt(place, input.value, pane));
  return input;
}

function drawControl({ text, control, is_check_box: isCheckBox, choices }, pane) {
  if (isCheckBox) return button("plain", text, () => pane.act(`click ${JSON.stringify(control)}`));
  if (choices.length === 0) return field(control, text, pane);
  const list = Object.assign(element("select"), { ariaLabel: control });
  list.append(...[...new Set([text.trim(), ...choices])].map((choice) => new Option(choice)));
  list.addEventListener("change", () => typeAt(control, list.value, pane));
  return list;
}

function drawRun(run, pane) {
  if (run.picture) {
    const image = Object.assign(element("img"), { src: pane.picture(run.picture[0]), alt: "" });
    image.style.width = `${run.picture[1]}pt`;
    return image;
  }
  const node = run.control && pane.act ? drawControl(run, pane) : element("span", "", run.text);
  return letter(node, run.lettering);
}

function drawCell(cell, pane) {
  const node = Object.assign(element("td"), { colSpan: cell.span });
  node.style.background = colour(cell.fill);
  if (cell.width) node.style.width = `${cell.width}pt`;
  node.append(...cell.blocks.map((block) => drawBlock(block, pane)));
  if (pane.act && !node.querySelector("input, select, button, table")) {
    const edit = () => {
      if (node.querySelector("input")) return;
      node.replaceChildren(field(cell.place, node.textContent, pane));
      node.firstChild.select();
    };
    node.tabIndex = 0;
    node.addEventListener("dblclick", edit);
    node.addEventListener("keydown", ({ key }) => key === "Enter" && edit());
  }
  return node;
}

function drawBlock(block, pane) {
  if (block.rows) {
    const table = element("table");
    for (const row of block.rows) table.insertRow().append(...row.map((cell) => drawCell(cell, pane)));
    return table;
  }
  const paragraph = element("p");
  if (block.list) paragraph.dataset.list = block.list;
  paragraph.style.textAlign = ALIGNMENTS[block.align] ?? "";
  paragraph.append(...block.runs.map((run) => drawRun(run, pane)));
  return paragraph;
}

export function drawPage(body, drawing, pane) {
  const paper = element("div", "paper");
  paper.append(...drawing.blocks.map((block) => drawBlock(block, pane)));
  const counts = new Map();
  for (const item of paper.querySelectorAll("[data-list]")) {
    const { list } = item.dataset;
    counts.set(list, (counts.get(list) ?? 0) + 1);
    if (list in drawing.lists) item.dataset.marker = drawing.lists[list] ? `${counts.get(list)}.` : "•";
  }
  if (drawing.is_cut) paper.append(element("p", "muted", phrase("page-cut")));
  const canvas = element("div", "canvas stage");
  canvas.tabIndex = 0;
  canvas.append(paper);
  body.append(canvas);
  paper.style.zoom = Math.min(1, (body.clientWidth - 44) / paper.offsetWidth);
}
