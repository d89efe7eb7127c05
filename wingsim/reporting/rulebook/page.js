"use strict";
// The whole book is in the page. This shows one part at a time, and makes lists, cards and pictures on demand.

const find = (selector, within = document) => within.querySelector(selector);
const list = find("#list"), box = find("input[type=search]"), dialog = find("dialog");
const counted = (count, noun) => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

function make(tag, properties, ...children) {
  const element = Object.assign(document.createElement(tag), properties);
  element.append(...children);
  return element;
}

const packs = {};
function unpack(id) {
  return (packs[id] ??= (() => {
    const bytes = Uint8Array.from(atob(document.getElementById(id).text), (letter) => letter.charCodeAt(0));
    return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
  })());
}

// Addresses

function locate(address) {
  const key = /^([0-9a-f]{12})[0-9a-f]{20}$|-([0-9a-f]{12})$/.exec(address);
  const element = document.getElementById(address) ?? (key && find(`main [id$="${key[1] ?? key[2]}"]`));
  return element?.closest("article") ? element : find("#missing");
}

function address() {
  try {
    return decodeURIComponent(location.hash.slice(1)) || "contents";
  } catch {
    return "missing";
  }
}

async function show({ focus = true } = {}) {
  const wanted = address(), query = /^search=(.*)/s.exec(wanted)?.[1];
  const target = locate(query !== undefined ? "search" : wanted === "everything" ? "contents" : wanted);
  const article = target.closest("article"), title = find("h1", article);
  dialog.close();
  document.body.classList.toggle("everything", wanted === "everything");
  find("article.shown")?.classList.remove("shown");
  find(".target")?.classList.remove("target");
  article.classList.add("shown");
  document.title = article.id === "contents" ? "The rulebook" : `${title.textContent} · The rulebook`;
  markInContents(article);
  if (focus) box.value = query ?? "";
  list.hidden = !article.matches(".topic") || article.id === "missing";
  if (!list.hidden) await (query === undefined ? listTopic(article.id) : listMatches(query));
  if (target === article) {
    scrollTo(0, history.state?.scrolled ?? 0);
  } else {
    target.classList.add("target");
    const opener = find(":scope > [data-run], :scope > td > [data-run]", target);
    if (opener?.ariaExpanded === "false") await toggle(opener);
    target.scrollIntoView();
  }
  if (focus) Object.assign(target === article ? title : target, { tabIndex: -1 }).focus({ preventScroll: true });
}

function markInContents(article) {
  find("#side [aria-current]")?.removeAttribute("aria-current");
  const link = find(`#side [href="#${CSS.escape(article.id)}"]`);
  link?.setAttribute("aria-current", "page");
  if (link) for (const part of document.querySelectorAll("#side details details")) part.open = false;
  for (let above = link; (above = above?.parentElement.closest("details")); ) above.open = true;
  link?.scrollIntoView({ block: "nearest" });
}

// Lists and the search

const isAbout = (key) => (run) => run.topics.includes(key);

async function listTopic(key) {
  const wanted = ["failed", "skipped"].includes(key) ? (run) => run.status === key : isAbout(key);
  fillList(await unpack("index"), wanted, () => false);
}

async function listMatches(query) {
  const chapters = await unpack("index"), typed = query.trim(), tag = typed.replace(/^@/, "");
  const isTag = typed.includes(".") || typed.startsWith("@");
  if (isTag && chapters.some((chapter) => chapter.runs.some(isAbout(tag)))) {
    return fillList(chapters, isAbout(tag), () => false);
  }
  const pattern = patternFor(typed), matches = (text) => Boolean(typed) && pattern.test(text);
  fillList(chapters, (run) => matches(run.title) || matches(run.text), (prose) => matches(prose.text), pattern);
}

// The words in order, from the start of a word. A number is whole: "5 eggs" is not in "15 eggs".
function patternFor(typed) {
  const words = typed
    .normalize()
    .replace(/[.*+?^${}()|[\]\\]/g, "\\$&")
    .replace(/['’]/g, "['’]")
    .replace(/["“”]/g, '["“”]')
    .replace(/(?<=\p{L})[\s-]+(?=\p{L})/gu, "[\\s-]+")
    .replace(/\s+/g, "\\s+");
  const before = /^[\p{sc=Latin}\d]/u.test(typed) ? "(?<![\\p{sc=Latin}\\d]|\\d[.,](?=\\d))" : "";
  return new RegExp(`${before}(${words})${/\d$/.test(typed) ? "(?![.,]?\\d)" : ""}`, "iu");
}

function fillList(chapters, wantsRun, wantsProse, pattern) {
  const groups = [];
  let scenarios = 0, passages = 0;
  for (const chapter of chapters) {
    const runs = chapter.runs.filter(wantsRun), prose = chapter.prose.filter(wantsProse);
    if (!runs.length && !prose.length) continue;
    scenarios += runs.length;
    passages += prose.length;
    const items = [...prose, ...runs].map((entry) => listItem(entry, pattern));
    const heading = make("h2", {}, chapter.title, " ", make("small", {}, chapter.where));
    groups.push(heading, make("ul", { className: "found" }, ...items));
  }
  const inProse = passages ? ` and ${counted(passages, "passage")} of prose` : "";
  list.firstChild.textContent = counted(scenarios, "scenario") + inProse;
  list.lastChild.replaceChildren(...groups);
}

function listItem({ address, title, status = "text", why, text }, pattern) {
  const line = pattern ? text.split("\n").find((each) => each !== title && pattern.test(each)) : why;
  const link = make("a", { href: `#${address}` }, ...highlighted(title, pattern));
  const below = line ? [make("p", {}, ...highlighted(line, pattern))] : [];
  const badge = make("span", { className: `status ${status}`, role: "img", ariaLabel: status });
  return make("li", {}, badge, make("div", {}, link, ...below));
}

function highlighted(text, pattern) {
  return pattern ? text.split(pattern).map((part, at) => (at % 2 ? make("mark", {}, part) : part)) : [text];
}

function search() {
  const hash = `#search=${encodeURIComponent(box.value.toWellFormed())}`;
  history[address().startsWith("search=") ? "replaceState" : "pushState"](null, "", hash);
  show({ focus: false });
}

// A scenario's pictures

async function toggle(opener) {
  opener.ariaExpanded = opener.ariaExpanded === "false";
  opener.panel?.remove();
  const row = opener.closest("tr"), panel = make("div", { className: "panel" });
  // An open row shows its own failure, which otherwise stands under the table.
  const verdict = row && find(`[data-of="${opener.dataset.run}"]`), copy = verdict?.cloneNode(true);
  if (verdict) verdict.hidden = opener.ariaExpanded === "true";
  if (opener.ariaExpanded === "false") return;
  opener.panel = row ? make("tr", {}, make("td", { colSpan: row.cells.length }, panel)) : panel;
  (row ?? opener).after(opener.panel);
  const size = Number(document.body.dataset.runsPerPack);
  const run = (await unpack(`pack-${Math.floor(opener.dataset.run / size)}`))[opener.dataset.run % size];
  if (row) panel.append(make("h4", {}, run.title));
  if (run.steps.length) panel.append(stepsAsRun(run));
  if (copy) panel.append(copy);
  for (const attachment of run.attachments) {
    const [holder, caption] = attachment.type.endsWith("/json") ? ["details", "summary"] : ["figure", "figcaption"];
    panel.append(make(holder, {}, make(caption, {}, attachment.name), shown(attachment)));
  }
  const report = document.body.dataset.report;
  if (report) panel.append(make("a", { href: `${report}#${run.allure}` }, "This scenario in the Allure report"));
  if (!panel.firstChild) panel.append("This scenario has no pictures.");
}

function stepsAsRun(run) {
  const items = run.steps.map(([status, markup, below]) => {
    const item = make("li", { className: status, innerHTML: markup.replace(/^\w+|^\*/, "<b>$&</b>") });
    if (below) item.append(make("pre", {}, below));
    return item;
  });
  return make("ul", { className: "steps" }, ...items);
}

function shown({ name, type, text, base64 }) {
  if (type === "text/html") return picture(text);
  if (text !== undefined) return make("pre", {}, text);
  const url = `data:${type};base64,${base64}`;
  return type.startsWith("image/") ? make("img", { src: url, alt: name }) : make("a", { href: url, download: name }, "Save");
}

// A team's steps may attach any HTML. Its styles stay in a shadow tree, and the page's policy runs none of its scripts.
function picture(html) {
  const host = make("div", { className: "picture" }), tree = host.attachShadow({ mode: "open" });
  tree.innerHTML = html;
  const cards = new Map([...document.querySelectorAll(".card > h1")].map((h1) => [h1.textContent, h1]));
  for (const element of tree.querySelectorAll("b, i, del")) {
    const card = cards.get(element.firstChild?.nodeValue?.trim())?.closest("article");
    if (card) Object.assign(element, { style: "cursor: pointer", onclick: () => showCard(card) });
  }
  return host;
}

// A bird's card

async function showCard(article) {
  const count = (await unpack("index")).flatMap((chapter) => chapter.runs).filter(isAbout(article.id)).length;
  dialog.firstChild.replaceChildren(find(".card", article).cloneNode(true));
  Object.assign(find("a", dialog), { href: `#${article.id}`, textContent: `Its ${counted(count, "scenario")}` });
  dialog.showModal();
}

addEventListener("click", (event) => {
  const opener = event.target.closest("[data-run]"), link = event.target.closest("a");
  if (opener) {
    toggle(opener);
  } else if (link?.matches(".name") && !event.ctrlKey && !event.metaKey) {
    event.preventDefault();
    showCard(locate(decodeURIComponent(link.hash.slice(1))));
  } else if (event.target === dialog || link?.closest("dialog")) {
    dialog.close();
  } else if (link) {
    clearTimeout(box.pause);
    history.replaceState({ scrolled: scrollY }, ""); // for the way back
  }
});
addEventListener("keydown", (event) => {
  if (event.key === "/" && event.target !== box) {
    event.preventDefault();
    box.select();
  }
});
box.form.onsubmit = (event) => {
  event.preventDefault();
  clearTimeout(box.pause); // or a second search would redraw the list under the reader's focus
  search();
};
box.oninput = () => {
  clearTimeout(box.pause);
  box.pause = setTimeout(search, 200);
};
find("#skip").onclick = () => Object.assign(find("article.shown h1"), { tabIndex: -1 }).focus();
history.scrollRestoration = "manual";
addEventListener("hashchange", () => {
  clearTimeout(box.pause);
  show();
});
show({ focus: Boolean(location.hash) });
