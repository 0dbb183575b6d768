// Draws a slide as the show has it now. A click on it is a step.

import { drawChart } from "./chart.js";
import { button, colour, element, phrase, place } from "./dom.js";

const ROUNDING = { ellipse: "50%", roundRect: "0.8cqw", flowChartConnector: "50%" };
const OUTLINES = {
  triangle: "50% 0, 100% 100%, 0 100%",
  rtTriangle: "0 0, 100% 100%, 0 100%",
  diamond: "50% 0, 100% 50%, 50% 100%, 0 50%",
  hexagon: "6% 0, 94% 0, 100% 50%, 94% 100%, 6% 100%, 0 50%",
  rightArrow: "0 25%, 60% 25%, 60% 0, 100% 50%, 60% 100%, 60% 75%, 0 75%",
  star5: "50% 0, 62% 38%, 100% 38%, 69% 62%, 81% 100%, 50% 76%, 19% 100%, 31% 62%, 0 38%, 38% 38%",
  leftArrow: "100% 25%, 40% 25%, 40% 0, 0 50%, 40% 100%, 40% 75%, 100% 75%",
};

function picture(part, pane) {
  return Object.assign(element("img"), { src: pane.picture(part), alt: "" });
}

function drawShape(shape, pane) {
  const node = place(element("div", "shape"), shape.frame, "%");
  const outline = shape.outline ?? (shape.form === "cell" ? "9AA5B1" : null);
  Object.assign(node.style, {
    background: shape.picture || !shape.fill ? "" : `rgb(from ${colour(shape.fill)} r g b / ${shape.opacity})`,
    border: outline ? `1px solid ${colour(outline)}` : "",
    borderRadius: ROUNDING[shape.form] ?? "",
    clipPath: OUTLINES[shape.form] ? `polygon(${OUTLINES[shape.form]})` : "",
  });
  // An older browser knows no relative colours.
  if (!node.style.background && !shape.picture) node.style.background = colour(shape.fill);
  if (shape.picture) node.append(picture(shape.picture, pane));
  if (shape.chart) node.append(drawChart(shape.chart));
  return node;
}

function drawPassage({ frame, text, points, align, color }, [width]) {
  const node = place(element("div", "passage"), frame, "%");
  Object.assign(node.style, {
    fontSize: `${(points / width) * 100}cqw`,
    color: colour(color),
    justifyContent: ["start", "center", "end"][Math.round(align * 2)],
    textAlign: ["left", "center", "right"][Math.round(align * 2)],
  });
  // The player guesses the letters' width, so the text is given a little more room than that.
  node.append(element("span", "", text));
  return node;
}

/** The keyboard's way to a shape that takes a click. */
function drawButton({ frame, label, button: [x, y] }, pane) {
  const node = button("hot", "", () => pane.act?.(`click ${x.toFixed(1)} ${y.toFixed(1)}`));
  node.ariaLabel = label || phrase("shape");
  return place(node, frame, "%");
}

export function drawSlide(body, drawing, pane) {
  const { tab, count, size } = drawing;
  const slide = element("div", "slide", tab === null ? phrase("show-ended") : "");
  slide.style.aspectRatio = size[0] / size[1];
  slide.style.background = colour(drawing.background);
  if (drawing.picture) slide.append(picture(drawing.picture, pane));
  for (const shape of drawing.shapes) {
    slide.append(drawShape(shape, pane), ...shape.passages.map((passage) => drawPassage(passage, size)));
    if (shape.button) slide.append(drawButton(shape, pane));
  }
  slide.addEventListener("click", ({ target, clientX, clientY }) => {
    if (target !== slide || "tab" in pane.viewpoint) return;
    const { left, top, width, height } = slide.getBoundingClientRect();
    const [x, y] = [(clientX - left) / width, (clientY - top) / height];
    pane.act?.(`click ${(x * 100).toFixed(1)} ${(y * 100).toFixed(1)}`);
  });
  const canvas = element("div", "canvas stage");
  canvas.tabIndex = -1;
  canvas.append(slide);

  const strip = element("div", "sheet-tabs");
  const at = tab ?? count;
  const turn = (name, to) => Object.assign(button("", phrase(name), () => pane.turn({ tab: to })), { disabled: to < 0 || to >= count });
  strip.append(turn("earlier-slide", at - 1), element("span", "", `${Math.min(at + 1, count)} / ${count}`), turn("later-slide", at + 1));
  if ("tab" in pane.viewpoint) strip.append(button("current", phrase("back-to-show"), () => pane.turn({})));
  body.append(canvas, strip);
}
