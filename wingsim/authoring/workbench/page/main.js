// Joins the page's parts. The text in the editor is the only state: all else is asked of the server.

import { call, coalesced } from "./api.js";
import { $, draw, notify } from "./dom.js";
import { Drafts } from "./drafts.js";
import { Editor } from "./editor.js";
import { OpenFile } from "./file.js";
import { showHome } from "./home.js";
import { showCards, showOffers } from "./offers.js";
import { showProblems, showSight, showSummary } from "./verdicts.js";

const TYPES = ["given", "when", "then"];
const PAUSE_MILLISECONDS = 600;
const DISK_MILLISECONDS = 2000;

let file = null;
let row = 0;
let reviewed = { text: null, problems: [] };
let answered = null;
let keptText = null;
let isRewriting = false;
let cardTimer = 0;
let staleTimer = 0;
let onReady = () => {};

const about = (more) => ({ name: file.name, text: editor.text, line: editor.line, row, ...more });
const editor = new Editor($("editor"), {
  onChange: () => settled(),
  onMove: () => settled(),
  ready: () => $("bench").ariaBusy === "true" && new Promise((resolve) => (onReady = resolve)),
  complete: (line, column) => call("complete", about({ line, column })).catch(() => []),
  explain: (line, column) => call("explain", about({ line, column })).catch(() => null),
});

function setBusy(isBusy) {
  $("bench").ariaBusy = isBusy;
  clearTimeout(staleTimer);
  if (isBusy) staleTimer = setTimeout(() => $("bench").classList.add("stale"), PAUSE_MILLISECONDS);
  else {
    $("bench").classList.remove("stale");
    onReady();
  }
}

/** One edit makes several events. This acts once, after the last of them. */
const settled = coalesced(async () => {
  setBusy(true);
  await null;
  refresh(); // first, so that the server works while the draft is kept
  if (editor.text !== keptText) file?.keep();
  keptText = editor.text;
});

/** The marks and the table come in one answer. A long file's other scenarios follow in further rounds. */
const refresh = coalesced(async () => {
  if (!file) return;
  const query = about();
  const isCurrent = () => file && editor.text === query.text;
  try {
    if (JSON.stringify(query) !== answered || reviewed.waiting) {
      const { review, outlook } = await call("feedback", query);
      if (!isCurrent()) return;
      answered = JSON.stringify(query);
      showReview({ ...review, text: query.text }, query.line);
      showOutlook(outlook);
    }
    if (reviewed.waiting) refresh();
  } catch (error) {
    if (!isCurrent()) return;
    showFailure(error);
  }
  if (editor.line === query.line && !isRewriting) setBusy(false);
});

/** Nothing is known of this text, so nothing may stay marked as passing. */
function showFailure({ isOffline, message }) {
  const problems = isOffline ? [] : [{ line: 1, mark: "failed", title: "The file cannot run", message, fixes: [] }];
  showReview({ text: null, marks: {}, scenarios: {}, problems, waiting: 0 }, 1);
  answered = null;
  $("bench").classList.add("unknown");
}

function showReview(review, line) {
  reviewed = review;
  editor.mark(review.marks, review.problems.filter((each) => each.mark === "failed").map((each) => each.line));
  showSummary(review);
  showProblems(review.problems, line, { goTo, fix });
}

function showOutlook(outlook) {
  row = outlook.row;
  $("bench").classList.remove("unknown");
  showSight(outlook);
  showOffers(outlook.sight, write);
  draw($("place"), outlook.next_after ? `goes below line ${outlook.next_after}` : "", String);
  $("deck").hidden = !outlook.has_cards;
  clearTimeout(cardTimer);
  cardTimer = setTimeout(findCards, editor.ace.isFocused() ? PAUSE_MILLISECONDS : 0);
}

const findCards = coalesced(async () => {
  if (!file || $("given").hidden || $("deck").hidden) return;
  const found = await call("cards", about({ words: $("card-search").value })).catch(() => null);
  if (found) showCards(found, write);
});

function goTo(line) {
  editor.goTo(line);
  editor.ace.focus();
}

function fix({ edits }) {
  if (editor.text === reviewed.text) editor.apply(edits, edits[0].line + edits[0].lines.length - 1);
}

/** Something that the author asked for, whose failure they must be told. */
const action = (work) => async (...given) => {
  notify("action");
  try {
    await work(...given);
  } catch (error) {
    if (!error.isOffline) notify("action", error.message);
  }
};

/** The answer is for the text that was sent, so it is dropped if that has changed meanwhile. */
const rewriting = (name, apply) =>
  action(async (more) => {
    const query = about(more);
    isRewriting = true;
    setBusy(true);
    try {
      const answer = await call(name, query);
      if (file && editor.text === query.text) apply(answer);
    } finally {
      isRewriting = false;
      refresh();
    }
  });

const applyChange = ({ edits, line }) => editor.apply(edits, line);
const addStep = rewriting("add-step", applyChange);
const write = (type, words, options) => addStep({ step_type: type, words, ...options });

function chooseTab(chosen) {
  for (const type of TYPES) {
    $(type).hidden = type !== chosen;
    $(`tab-${type}`).ariaSelected = type === chosen;
  }
  $(chosen).scrollTop = 0;
  $("place").hidden = chosen === "given";
  findCards();
}

const route = action(async () => {
  const address = new URLSearchParams(location.hash.slice(1));
  if (file) file.isClosed = true;
  file = null;
  notify("disk");
  $("home").hidden = $("bench").hidden = true;
  const listing = await call("list");
  const drafts = new Drafts(listing.folder);
  showHome(listing, drafts);
  document.title = "wingsim workbench";
  try {
    if (!address.size) return;
    const found = await OpenFile.find(address, listing, drafts);
    $("bench").hidden = false;
    file = new OpenFile(listing, drafts, editor, found);
    if (address.has("line")) editor.goTo(Number(address.get("line")) || 1, { isJump: true });
    [row, keptText] = [0, editor.text];
    setBusy(true);
    chooseTab(/^\s*When /m.test(found.text) ? "when" : "given");
    askAgain();
  } finally {
    $("home").hidden = Boolean(file);
  }
});

/** The team's steps or the cards may have changed, or the server may be back. */
function askAgain() {
  reviewed.text = answered = null;
  refresh();
}

async function watch() {
  if (file && !document.hidden && !$("dialog").open) await file.lookAtDisk().catch(() => null);
  // Beside another window, the author may be changing the team's steps there.
  if (file && (reviewed.text === null || !(document.hidden || document.hasFocus()))) askAgain();
  setTimeout(watch, DISK_MILLISECONDS);
}

const save = action(async () => {
  await file.save();
  askAgain();
});

$("undo").onclick = () => editor.undo();
$("redo").onclick = () => editor.redo();
$("save").onclick = save;
$("save-as").onclick = action(() => file.saveAs().then(askAgain));
$("format").onclick = () => rewriting("format", (text) => editor.replaceAll(text))();
$("add-scenario").onclick = () => rewriting("add-scenario", applyChange)().then(() => chooseTab("given"));
$("card-search").oninput = findCards;
$("row").onchange = () => {
  row = Number($("row").value);
  refresh();
};
for (const type of TYPES) $(`tab-${type}`).onclick = () => chooseTab(type);

addEventListener("keydown", (event) => {
  if (!file || $("dialog").open || !(event.ctrlKey || event.metaKey)) return;
  const key = event.key.toLowerCase();
  const isInField = event.target.matches("input, textarea");
  if (key === "s") save();
  else if (key === "z" && !event.shiftKey && !isInField) editor.undo();
  else if ((key === "y" || key === "z") && !isInField) editor.redo();
  else return;
  event.preventDefault();
});
addEventListener("beforeunload", (event) => file && !file.isKept && event.preventDefault());
addEventListener("storage", ({ key }) => {
  file?.followOtherTab(key);
  keptText = editor.text; // keeping it again could write over that tab's next keystroke
});
addEventListener("focus", () => file && askAgain());
addEventListener("hashchange", route);
route();
watch();
