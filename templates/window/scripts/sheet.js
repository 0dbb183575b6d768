// Draws a sheet, in which a person selects cells, types and clicks.

import { drawChart } from "./chart.js";
import { button, colour, element, letter, phrase, place } from "./dom.js";

const HEADING_WIDTH = 36;
const HEADING_HEIGHT = 20;
const SMALLEST_ZOOM = 0.7;
const ARROWS = { ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1] };
const TICKS = { choice: ["○", "◉"], check: ["☐", "☑"] };

function edges(start, lines) {
  const all = [start];
  for (const [, size] of lines) all.push(all.at(-1) + size);
  return all;
}

class Sheet {
  constructor(drawing, pane) {
    Object.assign(this, { drawing, pane });
    this.xs = edges(HEADING_WIDTH, drawing.columns);
    this.ys = edges(HEADING_HEIGHT, drawing.rows);
    this.grid = element("div", drawing.has_gridlines ? "grid lined" : "grid");
    this.byCorner = new Map(drawing.cells.map((cell) => [String(cell.frame.slice(0, 2)), cell]));
    this.cursor = element("div", "cursor");
    this.name = element("output");
    this.entry = element("input");
    this.choices = element("select");
  }

  box([row, column, height, width]) {
    const { xs, ys } = this;
    return [xs[column], ys[row], xs[column + width] - xs[column], ys[row + height] - ys[row]];
  }

  address([row, column]) {
    return this.drawing.columns[column][0] + this.drawing.rows[row][0];
  }

  cellAt(row, column) {
    return this.drawing.cells.find(({ frame: [top, left, height, width] }) => {
      return row >= top && row < top + height && column >= left && column < left + width;
    });
  }

  /** With `extends`, the selection reaches from the selected cell to this one. */
  select(cell, extend = false) {
    if (!cell) return;
    if (!extend || !this.cell) this.cell = cell;
    const [rows, columns] = [0, 1].map((axis) => [this.cell.frame[axis], cell.frame[axis]].sort((a, b) => a - b));
    const area = [rows[0], columns[0], rows[1] - rows[0] + 1, columns[1] - columns[0] + 1];
    const corners = [0, 1].map((end) => this.address([rows[end], columns[end]]));
    const isOne = cell === this.cell;
    place(this.cursor, this.box(isOne ? cell.frame : area), "px");
    this.name.textContent = isOne ? corners[0] : corners.join(":");
    this.pane.selection = this.drawing.prefix + this.name.textContent;
    this.pane.selected = [this.drawing.tab, ...this.cell.frame];
    this.entry.value = this.cell.entry;
    this.choices.hidden = this.cell.choices.length === 0;
    this.choices.replaceChildren(...["", ...this.cell.choices].map((text) => new Option(text)));
  }

  enter(text) {
    const address = this.drawing.prefix + this.address(this.cell.frame);
    this.canvas.focus({ preventScroll: true });
    this.pane.act(text ? `type ${address} ${JSON.stringify(text)}` : `clear ${this.pane.selection}`);
  }

  press(event) {
    if (!this.cell || event.target !== this.canvas || event.ctrlKey || event.metaKey) return;
    const [row, column, height, width] = this.cell.frame;
    if (event.key in ARROWS) {
      const [down, right] = ARROWS[event.key];
      this.select(this.cellAt(row + (down > 0 ? height : down), column + (right > 0 ? width : right)));
      this.cursor.scrollIntoView({ block: "nearest", inline: "nearest" });
    } else if (event.key === "Delete" && this.pane.act) {
      this.enter("");
    } else if (event.key.length === 1 || event.key === "Enter" || event.key === "F2") {
      if (event.key.length === 1 && this.pane.act) this.entry.value = event.key;
      this.entry.focus();
    } else {
      return;
    }
    event.preventDefault();
  }

  formulaBar() {
    const bar = element("div", "formula-bar");
    this.entry.ariaLabel = phrase("formula-bar");
    this.entry.readOnly = !this.pane.act;
    this.entry.addEventListener("keydown", ({ key }) => {
      if (key === "Enter" && this.cell && this.pane.act) this.enter(this.entry.value);
    });
    this.choices.ariaLabel = phrase("choices");
    this.choices.hidden = true;
    this.choices.addEventListener("change", () => this.pane.act && this.enter(this.choices.value));
    bar.append(this.name, this.entry, this.choices);
    return bar;
  }

  headings() {
    const { xs, ys, drawing } = this;
    const heading = (text, box) => place(element("div", "heading", String(text)), box, "px");
    return [
      ...drawing.columns.map(([name, width], at) => heading(name, [xs[at], 0, width, HEADING_HEIGHT])),
      ...drawing.rows.map(([name, height], at) => heading(name, [0, ys[at], HEADING_WIDTH, height])),
    ];
  }

  /** Of two borders that meet, the heavier is drawn over the place of both. */
  ownBorders({ frame: [row, column], borders: [top, right, bottom, left] }) {
    const beside = (at, side) => this.byCorner.get(String(at))?.borders[side] ?? 0;
    const [above, before] = [beside([row - 1, column], 2), beside([row, column - 1], 1)];
    return [top > above ? top : 0, right, bottom, left > before ? left : 0];
  }

  drawCell(cell, index, cells) {
    const [[x, y, width, height], borders] = [this.box(cell.frame), this.ownBorders(cell)];
    const [top, , , left] = borders;
    const node = place(element("div", `cell ${cell.align}`), [x - left, y - top, width + left, height + top], "px");
    node.dataset.cell = this.address(cell.frame);
    node.style.background = colour(cell.fill);
    node.classList.toggle("wraps", cell.wraps);
    node.classList.toggle("spills", cell.text !== "" && !cell.wraps && !cells[index + 1]?.text);
    ["Top", "Right", "Bottom", "Left"].forEach((side, at) => {
      const weight = borders[at];
      if (weight) node.style[`border${side}`] = `${weight}px solid ${colour(cell.border_color) || "#000"}`;
    });
    const text = cell.decoration ? `◆ ${cell.text}` : cell.text;
    if (text) node.append(letter(element("span", "", text), cell.lettering));
    if (cell.decoration) node.title = cell.decoration;
    node.addEventListener("mousedown", (event) => this.select(cell, event.shiftKey));
    node.addEventListener("mouseenter", (event) => event.buttons === 1 && this.select(cell, true));
    return node;
  }

  /** The items of a list and the arrows of a spinner share one place. */
  overlays() {
    const groups = new Map();
    for (const overlay of this.drawing.overlays) {
      const key = String(overlay.frame);
      groups.set(key, [...(groups.get(key) ?? []), overlay]);
    }
    return [...groups.values()].map((group) => {
      const node = place(element("div", "overlay"), this.box(group[0].frame), "px");
      const isList = group.length > 2 && group.every(({ kind }) => kind === "choice");
      node.append(...(isList ? [this.drawList(group)] : group.map((overlay) => this.drawOverlay(overlay))));
      return node;
    });
  }

  drawList(items) {
    const list = Object.assign(element("select"), { ariaLabel: phrase("choices") });
    list.append(...items.map(({ label }) => new Option(label)));
    list.selectedIndex = items.findIndex((item) => item.is_on);
    list.addEventListener("change", () => this.pane.act?.(items[list.selectedIndex].step));
    return list;
  }

  drawOverlay({ kind, label, is_on: isOn, step, chart }) {
    if (chart) return drawChart(chart);
    if (!step) return element("div", kind, label);
    const tick = TICKS[kind] ? `${TICKS[kind][Number(isOn)]} ` : "";
    return button(kind, tick + label, () => this.pane.act?.(step));
  }

  tabs() {
    const { tabs, tab, earlier, later } = this.drawing;
    const strip = element("div", "sheet-tabs");
    for (const [index, name] of tabs) {
      strip.append(button(index === tab ? "current" : "", name, () => this.pane.turn({ tab: index })));
    }
    for (const [name, top] of Object.entries({ "earlier-rows": earlier, "later-rows": later })) {
      if (top !== null) strip.append(button("rows", phrase(name), () => this.pane.turn({ tab, top })));
    }
    return strip;
  }
}

export function drawSheet(body, drawing, pane) {
  const sheet = new Sheet(drawing, pane);
  const { grid, xs, ys } = sheet;
  place(grid, [0, 0, xs.at(-1), ys.at(-1)], "px");
  grid.append(...drawing.cells.map((...cell) => sheet.drawCell(...cell)), ...sheet.headings());
  grid.append(...sheet.overlays(), sheet.cursor);
  if (drawing.marked) grid.append(place(element("div", "marked"), sheet.box(drawing.marked), "px"));
  sheet.canvas = element("div", "canvas");
  sheet.canvas.tabIndex = 0;
  sheet.canvas.ariaLabel = phrase("sheet");
  sheet.canvas.addEventListener("keydown", (event) => sheet.press(event));
  sheet.canvas.append(grid);
  body.append(sheet.formulaBar(), sheet.canvas, sheet.tabs());

  const filled = drawing.cells.filter((cell) => cell.text).map(({ frame }) => xs[frame[1] + frame[3]]);
  grid.style.zoom = Math.max(SMALLEST_ZOOM, Math.min(1, (body.clientWidth - 20) / Math.max(...filled, 1)));
  const kept = pane.selected?.[0] === drawing.tab ? pane.selected.slice(1) : [0, 0];
  sheet.select(sheet.cellAt(...(drawing.marked ?? kept)));
}
