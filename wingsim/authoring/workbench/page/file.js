// The file that is open: its draft, its saving, and what to do when the disk has changed.

import { call } from "./api.js";
import { $, ask, el, notify } from "./dom.js";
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
    return draft ? { id: name, ...draft, clean: null } : { id: name, name, ...(await read("read", name)) };
  }

  get isChanged() {
    return this.editor.text !== this.clean;
  }

  /** After each change of the text. */
  keep() {
    const { name, version } = this;
    if (this.isChanged || (!name && this.drafts.get(this.id))) {
      this.isKept = this.drafts.keep(this.id, { name, version, text: this.editor.text });
      history.replaceState(null, "", `#${new URLSearchParams({ file: this.id })}`);
    } else {
      this.drafts.drop(this.id);
      this.isKept = true;
    }
    this.show();
  }

  show() {
    $("name").textContent = this.name || titleOf(this.editor.text);
    $("saved").textContent = this.name && !this.isChanged ? "saved" : "not saved";
    document.title = `${$("name").textContent} · wingsim`;
  }

  /** An untouched file follows the disk. A changed one is left alone, with a word of warning. */
  async lookAtDisk() {
    if (!this.name) return;
    const version = await call("version", { name: this.name });
    const hasMoved = version !== this.version;
    if (hasMoved && version && !this.isChanged) return this.takeFromDisk({ unlessChanged: true });
    const what = version ? "has changed on the disk. Saving will ask what to keep" : "is no longer on the disk";
    notify("disk", hasMoved ? `${this.name} ${what}.` : "");
    if (!version) this.clean = null;
    this.show();
  }

  async takeFromDisk({ unlessChanged = false } = {}) {
    const saved = await read("read", this.name);
    if (this.isClosed || (unlessChanged && this.isChanged)) return;
    Object.assign(this, { version: saved.version, clean: saved.text });
    this.editor.replaceAll(saved.text);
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
    history.replaceState(null, "", `#${new URLSearchParams({ file: name })}`);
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
    if (answer === load) return this.takeFromDisk();
  }
}
