// What every page of the console does, and how its scripts call the server.

import { button, element } from "../../../static/dom.js";

const TOKEN = document.querySelector("meta[name=form-token]").content;

/** GET a path, or POST these fields to it. Gives the JSON, or throws an Error with `status` and words for staff. */
export async function call(path, fields, signal) {
  const options = { headers: { Accept: "application/json", "X-Form-Token": TOKEN }, signal };
  if (fields) Object.assign(options, { method: "POST", body: new URLSearchParams(fields) });
  const response = await fetch(path, options).catch(() => null);
  const body = await response?.json().catch(() => null);
  if (response?.ok && body) return body;
  throw Object.assign(new Error(body?.message ?? "The server cannot be reached just now."), { status: response?.status });
}

/** Put the times beneath `root` in the reader's own zone. */
export function localTimes(root = document) {
  const now = new Date();
  for (const time of root.querySelectorAll("time[datetime*=T]")) {
    const when = new Date(time.dateTime);
    const today = when.toDateString() === now.toDateString();
    const year = when.getFullYear() === now.getFullYear() ? undefined : "numeric";
    const clock = when.toLocaleTimeString([], { hour: "numeric", minute: "2-digit" });
    time.textContent = `${today ? "Today" : when.toLocaleDateString([], { day: "numeric", month: "short", year })}, ${clock}`;
  }
}

/** Ask before a form that has `data-confirm` is sent. The safe answer has the focus. */
function confirmFirst(event) {
  const { target: form, submitter } = event;
  const question = submitter?.dataset.confirm ?? form.dataset.confirm;
  if (!question || form.confirmed) return;
  event.preventDefault();
  const proceed = () => {
    dialog.close();
    form.confirmed = true;
    form.requestSubmit(submitter);
    form.confirmed = false;
  };
  const choices = [button("Cancel", () => dialog.close()), button(submitter?.textContent ?? "Yes", proceed, "danger")];
  const dialog = element(
    "dialog",
    { ariaLabel: "Are you sure?", onclose: () => dialog.remove() },
    element("p", {}, question),
    element("div", { className: "row" }, ...choices),
  );
  document.body.append(dialog);
  dialog.showModal();
}

/** A double click sends a form once. */
function sendOnce(event) {
  const form = event.target;
  if (event.defaultPrevented || form.method !== "post") return;
  if (event.timeStamp - (form.sentAt ?? -Infinity) < 3000) event.preventDefault();
  else form.sentAt = event.timeStamp;
}

document.addEventListener("submit", confirmFirst, true);
document.addEventListener("submit", sendOnce);
document.querySelector(".skip")?.addEventListener("click", () => document.querySelector("main").focus());
document.querySelector("[data-back]")?.addEventListener("click", () => history.back());
document.querySelector("nav [aria-current]")?.scrollIntoView({ block: "nearest", inline: "nearest" });
localTimes();
