// The buttons and forms that write steps. `write` takes a step's type, its words, and a form's options.

import { $, button, counted, draw, el, hasWords } from "./dom.js";

const FEW = 16;

export function showOffers(sight, write) {
  const count = sight.moves.flatMap((group) => group.offers).length;
  const search = $("move-search");
  search.hidden = count <= FEW;
  if (search.hidden) search.value = "";
  search.oninput = () => showOffers(sight, write);
  const move = (words) => {
    search.value = "";
    write("when", words);
  };
  const moves = sight.moves
    .map((group) => ({ ...group, offers: group.offers.filter((offer) => hasWords(offer.text, search.value)) }))
    .filter((group) => group.offers.length);
  draw($("moves"), [moves, sight.has_more_moves], () => [
    ...moves.map((each) => group(each, move)),
    !moves.length && el("p", { className: "faint" }, "There is no move to make here."),
    sight.has_more_moves && el("p", { className: "faint" }, "There are more moves than are listed. Type the one you want."),
  ]);
  draw($("checks"), sight.checks, (all) => all.map((each) => group(each, (words) => write("then", words))));
  draw($("move-forms"), sight.move_forms, (all) => all.map((each) => form(each, "when", write)));
  draw($("setups"), sight.setups, (all) => all.map((each) => form(each, "given", write)));
}

function group({ heading, offers }, write) {
  const buttons = (some) =>
    some.map(({ text, label, note }) =>
      button([label, note && el("small", {}, note)], () => write(text), { ariaLabel: text, className: "step" }),
    );
  const rest = offers.slice(FEW);
  const more = button(`${rest.length} more…`, () => more.replaceWith(...buttons(rest)), { className: "quiet" });
  const shown = buttons(offers.slice(0, FEW));
  return el("div", { className: "group" }, el("h3", {}, heading), el("div", {}, shown, rest.length > 0 && more));
}

const listing = (items) => (items.length < 2 ? items.join("") : `${items.slice(0, -1).join(", ")} and ${items.at(-1)}`);

function select(name, options, value) {
  return el("select", { ariaLabel: name }, options.map((option) => new Option(option || "…", option, false, option === value)));
}

/** A part of a form, as its element and a way to read its words. */
function field(part) {
  if (typeof part === "string") return [part, () => part];
  if (!part.options.length) {
    const input = el("input", { type: "number", step: "any", required: true, value: part.default, ariaLabel: part.name });
    return [input, () => input.value];
  }
  const list = el("span", {}, select(part.name, part.options, part.default));
  const grow = () => {
    if (list.lastChild.value && list.children.length < part.most) list.append(select(part.name, ["", ...part.options], ""));
  };
  list.onchange = grow;
  grow();
  return [list, () => listing([...list.children].map((each) => each.value).filter(Boolean))];
}

function form({ parts, first, once }, type, write) {
  const fields = parts.map(field);
  const onsubmit = (event) => {
    event.preventDefault();
    write(type, fields.map(([, words]) => words()).join(""), { first, once });
  };
  const sentence = el("span", {}, fields.map(([element]) => element));
  return el("form", { className: "blanks", onsubmit }, el("button", { className: "step" }, "Add"), sentence);
}

export function showCards({ cards, count }, write) {
  draw($("cards"), [cards, count], () => [
    ...cards.map(([face, placings]) => card(face, placings, write)),
    count > cards.length && el("li", { className: "faint" }, `and ${counted(count - cards.length, "more card")}`),
    !count && el("li", { className: "faint" }, "No card has these words."),
  ]);
}

/** A card's steps share one choice, which is that of the player. */
function card({ name, facts }, placings, write) {
  const blank = placings.flatMap((each) => each.parts).find((part) => typeof part !== "string");
  const [chooser, chosen] = blank ? field(blank) : [];
  const buttons = placings.map(({ parts, label, first, once }) => {
    const words = () => parts.map((part) => (typeof part === "string" ? part : chosen())).join("");
    return button(label, () => write("given", words(), { first, once }), { className: "step", ariaLabel: `${name}: ${label}` });
  });
  const note = !placings.length && el("small", { className: "faint" }, "is in the scenario");
  const lines = facts.map((fact) => el("small", {}, fact));
  return el("li", {}, el("b", {}, name), " ", note, lines, el("div", {}, chooser, buttons));
}
