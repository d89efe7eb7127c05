// Unsaved work, kept in the browser at every keystroke. A draft is {name, text, version}.
// Its id is its file's name, or "new-…" until it has one.

import { notify } from "./dom.js";

export class Drafts {
  constructor(folder) {
    this.prefix = `${JSON.stringify(folder)} `;
  }

  ids() {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(this.prefix));
    return keys.map((key) => key.slice(this.prefix.length)).sort();
  }

  get(id) {
    return JSON.parse(localStorage.getItem(this.prefix + id));
  }

  keep(id, draft) {
    try {
      localStorage.setItem(this.prefix + id, JSON.stringify(draft));
      notify("drafts");
      return true;
    } catch {
      notify("drafts", "The browser has no room to keep this draft. Save it before you leave the page.");
      return false;
    }
  }

  drop(id) {
    localStorage.removeItem(this.prefix + id);
  }
}

export const titleOf = (text) => text.match(/^\s*Feature:(.*)/m)?.[1].trim() || "Untitled";
