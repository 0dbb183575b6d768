// Small helpers for building pages. Text always goes in as text, never as markup.

export function element(tag, className = "", text = "") {
  const made = document.createElement(tag);
  if (className) made.className = className;
  if (text) made.textContent = text;
  return made;
}

export function button(className, text, onClick) {
  const made = element("button", className, text);
  made.type = "button";
  made.addEventListener("click", onClick);
  return made;
}

export function place(node, [left, top, width, height], unit) {
  for (const [side, length] of Object.entries({ left, top, width, height })) {
    node.style[side] = length + unit;
  }
  return node;
}

export function colour(hex) {
  return hex ? `#${hex}` : "";
}

export function letter(node, { points, color, bold, italic, underline, strike }) {
  Object.assign(node.style, {
    fontSize: points ? `${points}pt` : "",
    color: colour(color),
    fontWeight: bold ? "700" : "",
    fontStyle: italic ? "italic" : "",
    textDecoration: [underline && "underline", strike && "line-through"].filter(Boolean).join(" "),
  });
  return node;
}

/** A phrase that the page carries in its language. */
export function phrase(name) {
  return document.querySelector(`#phrases [data-name="${name}"]`).textContent;
}

/** The window's JSON answer. A window that has been closed answers with an error too. */
export async function ask(address, form) {
  try {
    const reply = await fetch(address, form && { method: "POST", body: form });
    return await reply.json();
  } catch {
    return { error: { cause: phrase("closed"), hint: phrase("closed-hint") } };
  }
}

export function showError(holder, { cause, hint }) {
  holder.querySelector(":scope > .error")?.remove();
  const box = element("div", "message error");
  box.setAttribute("role", "alert");
  box.append(element("strong", "", cause), element("span", "", hint));
  holder.append(box);
  box.scrollIntoView({ block: "nearest" });
}
