// The file that is open: its draft, its saving, and what to do when the disk has changed.

import { call } from "./api.js";
import { $, ask, draw, el, notify } from "./dom.js";
import { titleOf } from "./drafts.js";

const withPlainLineEnds = (text) => text.replace(/\r{1,2}\n|\r/g, "\n");
const read = async (kind, name) => {
  const saved = await call(kind, { name });
  return { ...saved, text: withPlainLineEnds(saved.text) };
};

export class OpenFile {
  /** `clean` is the text that needs no keeping: the file's, or that of an untouched example. */
  constructor(listing, drafts, editor, { id, name = "", text, version = "", clean = text }) {
    Object.assign(this, { listing, drafts, editor, id, name, version, clean, isKept: true });
    editor.open(text);
    this.show();
  }

  static async find(address, listing, drafts) {
    const id = `new-${Date.now()}`;
    if (address.has("start")) return { id, text: listing.starters[address.get("start")] ?? "" };
    if (address.has("example")) return { id, text: (await read("example", address.get("example"))).text };
    const name = address.get("file");
    const draft = drafts.get(name);
    if (!draft) return { id: name, name, ...(await read("read", name)) };
    const saved = draft.name ? await read("read", name).catch(() => null) : null;
    return { id: name, ...draft, clean: saved?.version === draft.version ? saved.text : null };
  }

  get isChanged() {
    return this.editor.text !== this.clean;
  }

  /** After each change of the text. */
  keep() {
    const { name, version } = this;
    if (this.isChanged || (!name && this.drafts.get(this.id))) {
      this.isKept = this.drafts.keep(this.id, { name, version, text: this.editor.text });
      this.showInAddress();
    } else {
      this.drafts.drop(this.id);
      this.isKept = true;
    }
    this.show();
  }

  show() {
    const name = this.name || titleOf(this.editor.text);
    draw($("name"), name, () => name);
    draw($("saved"), this.name && !this.isChanged ? "saved" : "not saved", String);
    document.title = `${name} · wingsim`;
  }

  /** So that a reload comes back here. */
  showInAddress() {
    const hash = `#${new URLSearchParams({ file: this.id })}`;
    if (location.hash !== hash) history.replaceState(null, "", hash);
  }

  /** The same file in two tabs is one draft, or each would write over the other's. */
  followOtherTab(key) {
    const draft = key === this.drafts.prefix + this.id && this.drafts.get(this.id);
    if (!draft) return;
    if (draft.version !== this.version) Object.assign(this, { version: draft.version, clean: null });
    this.editor.replaceAll(draft.text);
    this.show();
  }

  /** An untouched file follows the disk. A changed one is left alone, with a word of warning. */
  async lookAtDisk() {
    const { name, version: known } = this;
    if (!name) return;
    const version = await call("version", { name });
    const saved = version && version !== known ? await read("read", name) : null;
    if (this.isClosed || this.name !== name || this.version !== known) return;
    if (saved && (!this.isChanged || saved.text === this.editor.text)) return this.take(saved);
    const what = version ? "has changed on the disk. Saving will ask what to keep" : "is no longer on the disk";
    notify("disk", version === known ? "" : `${name} ${what}.`);
    if (!version) {
      this.clean = null;
      this.keep();
    }
  }

  take({ text, version }) {
    Object.assign(this, { version, clean: text });
    this.editor.replaceAll(text);
    this.keep();
    notify("disk");
  }

  async save(name = this.name, version = this.version) {
    if (!name) return this.saveAs();
    const text = this.editor.text;
    try {
      version = await call("save", { name, text, version });
    } catch (error) {
      if (error.version) return this.settle(name, error.version);
      throw error;
    }
    this.drafts.drop(this.id);
    Object.assign(this, { id: name, name, version, clean: text });
    notify("disk");
    if (this.isClosed) return;
    this.showInAddress();
    this.keep();
  }

  async saveAs() {
    const slug = titleOf(this.editor.text).toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "_").replace(/^_|_$/g, "");
    const input = el("input", { value: this.name || `${this.listing.place}${slug.slice(0, 60)}.feature`, required: true });
    const label = el("label", {}, `File name, in ${this.listing.folder}`, input);
    if (!(await ask("Save as", label, ["Save"]))) return;
    const name = input.value.trim().replace(/(\.feature)?$/i, (suffix) => suffix || ".feature");
    if (name !== this.id && this.drafts.get(name)) {
      throw new Error(`${name} has a draft that is not saved. Save or discard that first, or choose another name.`);
    }
    return this.save(name, name === this.name ? this.version : "");
  }

  async settle(name, version) {
    const isOpen = name === this.name;
    const [other, overwrite, load] = ["Save under another name", "Overwrite it", "Load it instead"];
    const title = isOpen ? `${name} has changed on the disk` : `${name} exists already`;
    const theirs = await read("read", name).then((saved) => saved.text, (error) => error.message);
    const content = [el("p", {}, "This is what it holds now:"), el("pre", {}, theirs)];
    const answer = await ask(title, content, isOpen ? [other, overwrite, load] : [other, overwrite]);
    if (answer === other) return this.saveAs();
    if (answer === overwrite) return this.save(name, version);
    if (answer === load) return this.take(await read("read", name));
  }
}
