// What the referee says of the text, and what there is to see at the cursor.

import { $, button, draw, el } from "./dom.js";

const WORDS = { failed: "failing", unfinished: "not finished", skipped: "skipped", passed: "passing" };

export function showSummary({ scenarios, problems, waiting }) {
  const parts = Object.entries(WORDS).filter(([mark]) => scenarios[mark]);
  const cannotRun = problems.some((problem) => problem.title === "The file cannot run");
  const chips = cannotRun ? [["failed", "The file cannot run"]] : parts.map(([mark, word]) => [mark, `${scenarios[mark]} ${word}`]);
  if (waiting) chips.push(["faint", `${waiting} to go`]);
  draw($("summary"), chips, () => chips.map(([className, words]) => el("span", { className }, words)));
}

/** In full, the problems of the line that is nearest to the cursor. The other lines are a click away. */
export function showProblems(problems, line, { goTo, fix }) {
  const lines = [...new Set(problems.map((problem) => problem.line))];
  const [nearest, ...others] = lines.toSorted((one, other) => Math.abs(one - line) - Math.abs(other - line));
  const here = problems.filter((problem) => problem.line === nearest);
  const jump = (to, label = to) => button(label, () => goTo(to), { className: "quiet" });
  const near = others.slice(0, 8).sort((one, other) => one - other);
  draw($("problems"), [here, near], () =>
    here.map((problem, at) => {
      const also = !at && near.length > 0 && el("small", {}, "Also at line ", near.map((other) => jump(other)));
      const heading = el("h3", {}, problem.title, jump(nearest, `line ${nearest}`), also);
      return el("article", { className: problem.mark }, heading, message(problem, fix));
    }),
  );
}

/** A step that the message offers becomes a button. An unfinished scenario's moves are under Play already. */
function message({ message, fixes, mark }, fix) {
  const lines = message.split("\n").slice(0, mark === "unfinished" ? 1 : undefined);
  const shown = fixes.filter((each) => mark !== "unfinished" || !each.title.startsWith("When "));
  const isOffer = (line) => fixes.some((each) => each.title === line.trim());
  const end = lines.findLastIndex(isOffer) + 1 || lines.length;
  const prose = (some) => el("p", {}, some.filter((line) => !isOffer(line)).join("\n"));
  const buttons = shown.map((each) => button(each.title, () => fix(each), { className: "step" }));
  return [prose(lines.slice(0, end)), el("div", {}, buttons), prose(lines.slice(end))];
}

export function showSight({ sight, scenario, line, stopped_at: stoppedAt, rows, row }) {
  const stop = stoppedAt ? `, as the scenario stops short of line ${stoppedAt}` : "";
  draw($("where"), line ? `${scenario} · after line ${line}${stop}` : "", String);
  draw($("situation"), sight.situation, String);
  draw($("question"), sight.situation, String);
  $("row").hidden = rows.length < 2;
  draw($("row"), rows, () => rows.map((values, at) => new Option(`Row ${at + 1}: ${values}`, at)));
  $("row").value = row;
  // The server has escaped the author's words. The shadow keeps the picture's styles to itself.
  const shadow = $("picture").shadowRoot ?? $("picture").attachShadow({ mode: "open" });
  draw(shadow, sight.picture, (innerHTML) => el("div", { innerHTML }));
  draw($("panels"), sight.panels, (panels) => panels.map(panel));
}

function panel({ title, columns, rows }) {
  const line = (tag) => (cells) => el("tr", {}, cells.map((cell) => el(tag, {}, cell)));
  const head = columns.length > 0 && line("th")([title, ...columns.slice(1)]);
  return el("table", { ariaLabel: title, className: head ? "" : "lines" }, head || line("th")([title]), rows.map(line("td")));
}
