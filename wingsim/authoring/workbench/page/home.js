// The first screen: ways to start, the folder's files, and the examples.

import { call, coalesced } from "./api.js";
import { $, ask, button, el, hasWords } from "./dom.js";
import { titleOf } from "./drafts.js";

const NOTHING = { file: {}, example: {} };

/** For each file whose text has the words that are searched for, the line where they stand. */
let lines = NOTHING;

function link(kind, name, label) {
  const line = lines[kind]?.[name];
  return el("a", { href: `#${new URLSearchParams({ [kind]: name, ...(line && { line }) })}` }, label);
}

export function showHome(listing, drafts) {
  const starters = Object.keys(listing.starters).map((game) => link("start", game, `New ${game} scenario`));
  starters.forEach((starter) => (starter.className = "main"));
  $("starters").replaceChildren(...starters);
  $("folder").textContent = `In ${listing.folder}`;
  $("find").oninput = coalesced(async () => {
    lines = await call("find", { words: $("find").value }).catch(() => NOTHING);
    list(listing, drafts);
  });
  list(listing, drafts);
}

function list(listing, drafts) {
  const query = $("find").value;
  const rows = [];
  for (const id of new Set([...drafts.ids(), ...listing.files])) {
    const draft = drafts.get(id);
    const label = draft && !draft.name ? titleOf(draft.text) : id;
    const discard = async () => {
      const question = el("p", {}, `What you have not saved of “${label}” will be lost.`);
      if (await ask("Discard the draft?", question, ["Discard"])) drafts.drop(id);
      list(listing, drafts);
    };
    const unsaved = draft ? [el("small", { className: "unfinished" }, "not saved"), button("Discard", discard)] : [];
    if (lines.file[id] || hasWords(label, query)) rows.push(el("li", {}, link("file", id, label), unsaved));
  }
  const none = el("li", { className: "faint" }, query ? "None has these words." : "There are none yet.");
  $("files").replaceChildren(...(rows.length ? rows : [none]));

  const found = listing.examples.filter((name) => lines.example[name] || hasWords(name.replaceAll("_", " "), query));
  const folders = Map.groupBy(found, (name) => name.split("/").slice(0, -1).join(" › "));
  $("examples").replaceChildren(
    ...[...folders].map(([folder, names]) => {
      const items = names.map((name) => el("li", {}, link("example", name, plainName(name))));
      const heading = el("summary", {}, folder, " ", el("small", { className: "faint" }, names.length));
      return el("details", { open: Boolean(query) }, heading, el("ul", {}, items));
    }),
    found.length ? "" : el("p", { className: "faint" }, "None has these words."),
  );
}

const plainName = (name) => name.split("/").at(-1).replace(/\.feature$/, "").replaceAll("_", " ");
