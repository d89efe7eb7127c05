// Builds elements. Strings become text, never markup.

export const $ = (id) => document.getElementById(id);

export function el(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children.flat().filter((child) => child || child === 0));
  return element;
}

export const button = (label, onclick, properties) => el("button", { type: "button", onclick, ...properties }, label);

export const counted = (count, noun) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export function hasWords(text, query) {
  return query.toLowerCase().split(/\s+/).every((word) => text.toLowerCase().includes(word));
}

const drawn = new WeakMap();

/** Leaves an element alone while its data stays the same, so that focus and half-made choices survive. */
export function draw(element, data, build) {
  const key = JSON.stringify(data);
  if (drawn.get(element) === key) return;
  drawn.set(element, key);
  const hadFocus = element.contains(document.activeElement);
  element.replaceChildren(...[build(data)].flat().filter(Boolean));
  if (hadFocus) element.querySelector("button")?.focus({ preventScroll: true });
}

/** One message of each topic stays at the top of the page until it is withdrawn with an empty one. */
const notices = new Map();

export function notify(topic, message = "") {
  if (message === (notices.get(topic) ?? "")) return;
  notices.set(topic, message);
  $("notice").textContent = [...notices.values()].filter(Boolean).join("\n");
  $("notice").hidden = !$("notice").textContent;
}

/** Resolves to the chosen answer, or to "" if cancelled. Enter chooses the first. */
export function ask(title, content, answers) {
  const dialog = $("dialog");
  const choices = answers.map((value, at) => el("button", { value, className: at ? "" : "main" }, value));
  const cancel = button("Cancel", () => dialog.close(""));
  dialog.replaceChildren(el("form", { method: "dialog" }, el("h2", {}, title), content, el("p", {}, choices, cancel)));
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => dialog.addEventListener("close", () => resolve(dialog.returnValue), { once: true }));
}
