// The text editor, which is Ace. Here, as on the server, lines count from 1 and columns count code points.

import { el } from "./dom.js";

const { Range } = ace.require("ace/range");
const { Autocomplete } = ace.require("ace/autocomplete");
const { HoverTooltip } = ace.require("ace/tooltip");

const HEADING = /^\s*(?:Feature|Rule|Background|Scenario(?: Outline| Template|s)?|Examples?):/;

/** Ace's own Gherkin mode knows no `Rule:`, and takes an apostrophe or a keyword within prose for code. */
function gherkinMode() {
  const { TextHighlightRules } = ace.require("ace/mode/text_highlight_rules");
  const mode = new (ace.require("ace/mode/text").Mode)();
  const values = [
    { token: "string", regex: /"[^"]*"/ },
    { token: "variable", regex: /<[^<>]+>/ },
    { token: "number", regex: /\b\d+(?:[.,:]\d+)*/ },
    { token: "text", regex: /$/, next: "start" },
  ];
  mode.HighlightRules = function () {
    this.$rules = {
      start: [
        { token: "comment", regex: /^\s*#.*/ },
        { token: "tag", regex: /^\s*@.*/ },
        { token: ["heading", "title"], regex: `(${HEADING.source})(.*)` },
        { token: "keyword", regex: /^\s*(?:Given|When|Then|And|But|\*)(?= )/, next: "values" },
        { token: "text", regex: /^\s*\|(?=.)/, next: "values" },
        { token: "string", regex: /^\s*(?:"""|```|''').*/, next: "quoted" },
        { defaultToken: "prose" },
      ],
      values,
      quoted: [{ token: "string", regex: /^\s*(?:"""|```|''')/, next: "start" }, { defaultToken: "string" }],
    };
  };
  mode.HighlightRules.prototype = TextHighlightRules.prototype;
  mode.lineCommentStart = "#";
  mode.getNextLineIndent = (_, line, tab) => line.match(/^\s*/)[0] + (HEADING.test(line) ? tab : "");
  return mode;
}

export class Editor {
  /** `complete` and `explain` take a line and a column, and ask the server. `ready` waits for the marks. */
  constructor(element, { onChange, onMove, ready, complete, explain }) {
    this.mode = gherkinMode();
    this.ace = ace.edit(element, {
      showPrintMargin: false,
      showFoldWidgets: false,
      displayIndentGuides: false,
      behavioursEnabled: false,
      mergeUndoDeltas: true,
      fontSize: 14,
      enableKeyboardAccessibility: true,
      textInputAriaLabel: "The feature's text",
      enableBasicAutocompletion: [this.completer(ready, complete)],
    });
    this.ace.renderer.setScrollMargin(8, 8);
    this.ace.container.style.lineHeight = 1.5;
    this.ace.renderer.updateFontSize();
    this.ace.on("change", () => this.isOpening || onChange());
    this.ace.on("changeSelection", () => this.isOpening || onMove());
    // The referee's message takes its room from the editor, which must not hide the line being written.
    this.ace.renderer.on("resize", () => this.ace.renderer.scrollCursorIntoView());
    this.ace.commands.on("afterExec", (done) => this.suggest(done));
    const tooltip = new HoverTooltip();
    tooltip.setDataProvider(async (event) => {
      const { row, column } = event.getDocumentPosition();
      const found = await explain(row + 1, this.codePoints(row, column));
      if (!found) return;
      const card = el("div", {}, el("b", {}, found.title), found.lines.map((line) => el("div", {}, line)));
      tooltip.showForRange(this.ace, this.ace.session.getWordRange(row, column), card, event);
    });
    tooltip.addToEditor(this.ace);
  }

  open(text) {
    const session = ace.createEditSession(text, this.mode);
    session.setOptions({ tabSize: 2, wrap: true, wrapMethod: "text", newLineMode: "unix", useWorker: false });
    this.isOpening = true;
    this.ace.setSession(session);
    this.marked = new Map();
    // At the end of the first scenario, where there is something to see.
    const lines = text.split("\n");
    const starts = lines.flatMap((line, row) => (/^\s*(Scenario|Example\b)/.test(line) ? [row] : []));
    const isStep = (line, row) => row < (starts[1] ?? Infinity) && /^\s*(Given|When|Then|And|But|Scenario)\b/.test(line);
    this.goTo(Math.max(lines.findLastIndex(isStep), 0) + 1);
    session.setScrollTop(0);
    this.ace.renderer.scrollCursorIntoView();
    this.isOpening = false;
  }

  get text() {
    return this.ace.getValue();
  }

  get line() {
    return this.ace.getCursorPosition().row + 1;
  }

  goTo(line, { isJump } = {}) {
    this.ace.resize(true);
    this.ace.selection.moveTo(line - 1, this.ace.session.getLine(line - 1).length);
    if (isJump) this.ace.scrollToRow(line - 3);
    this.ace.renderer.scrollCursorIntoView(null, 0, { top: 30, bottom: 30 });
  }

  /** As one step of the undo history. Each edit puts its lines in the place of one. */
  apply(edits, line) {
    this.asOneStep((session) => {
      for (const edit of edits.toSorted((one, other) => other.line - one.line)) {
        const row = edit.line - 1;
        const [old, text] = [session.getLine(row), edit.lines.join("\n")];
        const kept = text.startsWith(old) ? old.length : 0;
        session.replace(new Range(row, kept, row, old.length), text.slice(kept));
      }
      this.goTo(line);
    });
  }

  replaceAll(text) {
    if (text === this.text) return;
    const line = this.line;
    this.asOneStep((session) => {
      session.doc.setValue(text);
      this.goTo(Math.min(line, session.getLength()));
    });
  }

  asOneStep(change) {
    this.ace.endOperation();
    this.ace.session.mergeUndoDeltas = false;
    this.ace.startOperation({ command: { name: "workbench" } });
    change(this.ace.session);
    this.ace.endOperation();
  }

  undo() {
    this.ace.execCommand("undo");
  }

  redo() {
    this.ace.execCommand("redo");
  }

  /** `marks` gives a class for each line that has one, and the `faulty` lines are tinted too. */
  mark(marks, faulty) {
    const session = this.ace.session;
    for (const [row, { mark, tint }] of this.marked) {
      if (mark === marks[row + 1] && Boolean(tint) === faulty.includes(row + 1)) continue;
      session.removeGutterDecoration(row, mark);
      if (tint) session.removeMarker(tint);
      this.marked.delete(row);
    }
    for (const [line, mark] of Object.entries(marks)) {
      const row = line - 1;
      if (this.marked.has(row)) continue;
      session.addGutterDecoration(row, mark);
      const tint = faulty.includes(row + 1) && session.addMarker(new Range(row, 0, row, Infinity), "failing", "fullLine");
      this.marked.set(row, { mark, tint });
    }
  }

  codePoints(row, column) {
    return [...this.ace.session.getLine(row).slice(0, column)].length;
  }

  completer(ready, complete) {
    const getCompletions = async (_, session, { row, column }, prefix, give) => {
      const typed = session.getLine(row);
      await ready(); // the server does one thing at a time, and the marks come first
      if (session.getLine(row) !== typed) return;
      const found = await complete(row + 1, this.codePoints(row, column));
      if (session.getLine(row) !== typed || this.line !== row + 1) return;
      const units = (points) => [...typed].slice(0, points).join("").length;
      give(null, found.map((each, at) => ({
        value: each.text,
        meta: each.kind,
        docText: each.note,
        score: -at,
        skipFilter: true,
        span: new Range(row, units(each.start), row, units(each.end)),
        typed,
        completer,
      })));
    };
    const insertMatch = (_, { span, value, typed }) => {
      span.end.column += this.ace.session.getLine(span.end.row).length - typed.length;
      this.ace.selection.moveToPosition(this.ace.session.replace(span, value));
      if (value.endsWith(" ")) setTimeout(() => this.offer());
    };
    const completer = { id: "steps", identifierRegexps: [/(?!)/], getCompletions, insertMatch };
    return completer;
  }

  /** The server filters by whole sentences, so each keystroke asks it anew. */
  suggest({ command, args }) {
    const isTyping = command.name === "insertstring" && args.length === 1 && args !== "\n";
    if (isTyping || (command.name === "backspace" && this.ace.completer?.activated)) this.offer();
  }

  offer() {
    const popup = Autocomplete.for(this.ace);
    // Nothing is chosen for the author, so Enter still starts a new line.
    Object.assign(popup, { autoInsert: false, autoSelect: false });
    popup.showPopup(this.ace);
  }
}
