// Draws what a chart plots, in the family of its type. Its styling is not drawn.

const COLOURS = ["#1F5FBF", "#F2B705", "#1E7B45", "#C62828", "#7B4FB3", "#5F6B7A"];
const PLOT = { left: 44, top: 30, width: 346, height: 150 };
const MAX_LABELS = 8;

function shape(tag, attributes, text = "") {
  const node = document.createElementNS("http://www.w3.org/2000/svg", tag);
  Object.entries(attributes).forEach(([name, value]) => node.setAttribute(name, value));
  node.textContent = text;
  return node;
}

function label(text, x, y, anchor = "middle", size = 10) {
  return shape("text", { x, y, "text-anchor": anchor, "font-size": size, fill: "#1F2933" }, text);
}

function colourOf(index) {
  return COLOURS[index % COLOURS.length];
}

function legend(names) {
  const shown = names.filter(Boolean).slice(0, COLOURS.length);
  return shown.flatMap((name, index) => {
    const x = 10 + (index * 380) / shown.length;
    const letters = Math.floor(64 / shown.length);
    const key = shape("rect", { x, y: 212, width: 9, height: 9, fill: colourOf(index) });
    return [key, label(name.slice(0, letters), x + 12, 220, "start")];
  });
}

function pie(points) {
  const total = points.reduce((sum, [, value]) => sum + Math.abs(value), 0) || 1;
  let start = 0;
  const slices = points.map(([, value], index) => {
    const share = (Math.abs(value) / total) * 100;
    const dashes = { pathLength: 100, "stroke-dasharray": `${share} 100`, "stroke-dashoffset": -start };
    start += share;
    const ring = { cx: 200, cy: 115, r: 40, fill: "none", "stroke-width": 80, stroke: colourOf(index) };
    return shape("circle", { ...ring, ...dashes, transform: "rotate(-90 200 115)" });
  });
  return [...slices, ...legend(points.map(([name]) => name))];
}

function plot(family, series) {
  const values = series.flatMap(([, points]) => points.map(([, value]) => value));
  const [low, high] = [Math.min(0, ...values), Math.max(0, ...values)];
  const y = (value) => PLOT.top + (PLOT.height * (high - value)) / (high - low || 1);
  const count = Math.max(1, ...series.map(([, points]) => points.length));
  const pitch = PLOT.width / count;
  const x = (at) => PLOT.left + pitch * (at + 0.5);
  const marks = series.flatMap(([, points], index) => {
    const fill = colourOf(index);
    if (family === "scatter") {
      return points.map(([, value], at) => shape("circle", { cx: x(at), cy: y(value), r: 3, fill }));
    }
    if (family === "line" || family === "area") {
      const corners = points.map(([, value], at) => `${x(at)},${y(value)}`).join(" ");
      return shape("polyline", { points: corners, fill: "none", stroke: fill, "stroke-width": 2 });
    }
    const width = (pitch * 0.7) / series.length;
    return points.map(([, value], at) => {
      const [top, height] = [Math.min(y(value), y(0)), Math.abs(y(value) - y(0))];
      return shape("rect", { x: x(at) - pitch * 0.35 + width * index, y: top, width, height, fill });
    });
  });
  const every = Math.ceil(count / MAX_LABELS);
  const names = (series[0]?.[1] ?? []).map(([name], at) => at % every === 0 && label(name.slice(0, 9), x(at), 196));
  const scale = [low, high].map((value) => label(String(Number(value.toPrecision(4))), PLOT.left - 4, y(value) + 3, "end"));
  const axis = shape("line", { x1: PLOT.left, x2: PLOT.left + PLOT.width, y1: y(0), y2: y(0), stroke: "#9AA5B1" });
  return [axis, ...marks, ...names.filter(Boolean), ...scale, ...legend(series.map(([name]) => name))];
}

export function drawChart({ family, title, series }) {
  const chart = shape("svg", { viewBox: "0 0 400 230", class: "chart", role: "img", "aria-label": title });
  chart.append(label(title, 200, 18, "middle", 14));
  chart.append(...(family === "pie" ? pie(series[0]?.[1] ?? []) : plot(family, series)));
  return chart;
}
