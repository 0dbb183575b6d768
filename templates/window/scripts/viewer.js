// Plays the same steps in each file on the page, and draws the files side by side.

import { ask, button, element, showError } from "./dom.js";
import { drawPage } from "./page.js";
import { drawSheet } from "./sheet.js";
import { drawSlide } from "./slide.js";

const DRAW = { sheet: drawSheet, slide: drawSlide, page: drawPage };

class Pane {
  constructor(node, act) {
    Object.assign(this, { node, act, viewpoint: {}, steps: [], requests: 0 });
  }

  picture(part) {
    return `pictures?${new URLSearchParams({ source: this.node.dataset.source, part })}`;
  }

  /** Another sheet, slide or stretch of rows, with no step taken. */
  turn(viewpoint) {
    this.viewpoint = viewpoint;
    return this.show(this.steps);
  }

  async show(steps) {
    this.steps = steps;
    const fields = new FormData();
    const asked = { source: this.node.dataset.source, script: steps.join("\n"), ...this.viewpoint };
    Object.entries(asked).forEach(([name, value]) => fields.set(name, value));
    const request = ++this.requests;
    this.node.ariaBusy = "true";
    const reply = await ask("drawing", fields);
    // A quicker, later answer may have come first.
    if (request !== this.requests) return reply;
    const body = this.node.querySelector(".drawing");
    const hadFocus = body.contains(document.activeElement);
    const { scrollTop, scrollLeft } = body.querySelector(".canvas") ?? {};
    body.replaceChildren();
    if (reply.error) showError(body, reply.error);
    else DRAW[reply.drawing.kind](body, reply.drawing, this);
    const canvas = body.querySelector(".canvas");
    if (scrollTop !== undefined) canvas?.scrollTo(scrollLeft, scrollTop);
    if (hadFocus) canvas?.focus({ preventScroll: true });
    reveal(canvas?.querySelector(".marked"), canvas);
    const said = this.node.querySelector(".said");
    if (said) said.textContent = reply.said ?? "";
    this.node.ariaBusy = "false";
    return reply;
  }
}

/** Scrolls the drawing alone, and not the page round it. */
function reveal(marked, canvas) {
  if (!marked) return;
  const [inner, outer] = [marked.getBoundingClientRect(), canvas.getBoundingClientRect()];
  const isBeside = inner.left < outer.left || inner.left > outer.right - 60;
  const isBelow = inner.top < outer.top || inner.top > outer.bottom - 40;
  canvas.scrollBy(isBeside ? inner.left - outer.left - 120 : 0, isBelow ? inner.top - outer.top - 80 : 0);
}

class Viewer {
  constructor(node) {
    this.node = node;
    this.list = node.querySelector("[data-steps]");
    this.given = JSON.parse(this.list?.dataset.steps ?? "[]");
    const act = this.list ? (step) => this.act(step) : null;
    this.panes = [...node.querySelectorAll(".pane")].map((pane) => new Pane(pane, act));
    this.key = `${location.pathname}${location.search} steps`;
    const kept = this.list && JSON.parse(sessionStorage.getItem(this.key));
    this.steps = kept?.steps ?? this.given;
    for (const control of node.querySelectorAll("[data-move]")) {
      control.addEventListener("click", () => this.go(this.taken + Number(control.dataset.move)));
    }
    for (const control of node.querySelectorAll("[data-step]")) {
      control.addEventListener("click", () => this.act(control.dataset.step));
    }
    node.querySelector("[data-reset]")?.addEventListener("click", () => {
      this.steps = this.given;
      this.go(this.given.length);
    });
    node.querySelector("[data-look]")?.addEventListener("click", () => {
      this.act(`show ${this.panes[0].selection ?? ""}`.trim());
    });
    this.go(kept?.taken ?? this.steps.length);
  }

  /** One's own step replaces those that were not yet taken. */
  act(step) {
    this.steps = [...this.steps.slice(0, this.taken), step];
    this.go(this.steps.length);
  }

  async go(taken) {
    this.taken = Math.max(0, Math.min(taken, this.steps.length));
    const steps = this.steps.slice(0, this.taken);
    const script = this.node.querySelector("input[name=script]");
    if (script) script.value = steps.join("\n");
    for (const pane of this.panes) pane.viewpoint = {};
    const shown = this.panes.map((pane) => pane.show(steps));
    if (!this.list) return;
    sessionStorage.setItem(this.key, JSON.stringify({ steps: this.steps, taken: this.taken }));
    const fields = new FormData();
    fields.set("script", this.steps.join("\n"));
    const [{ words = [] }] = await Promise.all([ask("words", fields), ...shown]);
    this.list.replaceChildren(...words.map((text, index) => this.item(text, index + 1)));
    this.list.querySelector("[aria-current]")?.scrollIntoView({ block: "nearest" });
  }

  item(text, number) {
    const item = element("li", number > this.taken ? "ahead" : "");
    if (number === this.taken) item.setAttribute("aria-current", "step");
    item.append(button("plain", text, () => this.go(number)));
    return item;
  }
}

export function startViewers() {
  document.querySelectorAll(".viewer").forEach((node) => new Viewer(node));
}
