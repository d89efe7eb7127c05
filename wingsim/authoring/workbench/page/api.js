// Calls the server. calls.py lists what can be asked.

import { notify } from "./dom.js";

const STOPPED = "The workbench has stopped. Your draft is kept in this browser: start it again, and carry on.";

export async function call(name, query = {}) {
  const body = JSON.stringify(query, (_, value) => (typeof value === "string" ? value.toWellFormed() : value));
  let response;
  try {
    response = await fetch(`api/${name}`, { method: "POST", headers: { "Content-Type": "application/json" }, body });
  } catch {
    notify("server", STOPPED);
    throw Object.assign(new Error(STOPPED), { isOffline: true });
  }
  notify("server");
  const answer = await response.json();
  if (!response.ok) throw Object.assign(new Error(answer.error), { version: answer.version });
  return answer;
}

/** One run at a time. Calls that come meanwhile make one more run, which sees the latest state. */
export function coalesced(work) {
  let running = null;
  let isDue = false;
  return () => {
    isDue = true;
    return (running ??= (async () => {
      try {
        while (isDue) {
          isDue = false;
          await work();
        }
      } finally {
        running = null;
      }
    })());
  };
}
