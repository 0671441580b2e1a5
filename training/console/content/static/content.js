// The forms for answers, facts and hours: a preview as one types, and small helps. Each form can be sent without them.

import { byId, element, setText } from "../../../static/dom.js";
import { call } from "../frame/console.js";

const PAUSE = 300; // ms without a key, before the preview is asked for
const WEEKDAYS = ["tuesday", "wednesday", "thursday", "friday"];

const each = (selector, use) => document.querySelectorAll(selector).forEach(use);
const typedIn = (field) => field.dispatchEvent(new Event("input", { bubbles: true }));

function showPreview(section, { said, problem, empty }) {
  const parts = said.map(([caption, words]) =>
    element("div", {}, caption && element("p", { className: "faint" }, caption), element("p", { className: "said typed" }, words)),
  );
  if (empty.length) {
    const links = empty.flatMap(([label, href], i) => [i ? ", " : "", element("a", { href }, label)]);
    parts.push(element("p", { className: "hint" }, "The bot stops before a sentence that needs an empty fact. Fill in: ", ...links));
  }
  if (!parts.length && !problem) parts.push(element("p", { className: "faint" }, section.dataset.waiting));
  section.querySelector(".stack").replaceChildren(...parts);
  const status = section.querySelector("[role=status]");
  status.hidden = !problem;
  setText(status, problem);
}

function keepPreview(section) {
  const form = section.closest("form");
  let timer, asking;
  async function ask() {
    asking?.abort();
    const { signal } = (asking = new AbortController());
    const failed = (error) => ({ said: [], empty: [], problem: error.message });
    const reading = await call(section.dataset.preview, new FormData(form), signal).catch(failed);
    if (!signal.aborted) showPreview(section, reading);
  }
  showPreview(section, JSON.parse(section.dataset.reading));
  form.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(ask, PAUSE);
  });
}

function offerFacts(row) {
  const field = byId(row.dataset.insertInto);
  row.hidden = false;
  field.setSelectionRange(field.value.length, field.value.length);
  row.querySelector("button").addEventListener("click", () => {
    field.setRangeText(`{${row.querySelector("select").value}}`, field.selectionStart, field.selectionEnd, "end");
    field.focus();
    typedIn(field);
  });
}

/** A day is either closed or has times: typing times unticks it. */
function pairWithClosed(day) {
  const [times, closed] = day.querySelectorAll("input");
  times.addEventListener("input", () => (closed.checked &&= !times.value));
}

function offerCopy(button) {
  const fields = button.form.elements;
  button.hidden = false;
  button.addEventListener("click", () => {
    for (const day of WEEKDAYS) {
      fields[day].value = fields.monday.value;
      fields[`${day}-closed`].checked = fields["monday-closed"].checked;
    }
    typedIn(button.form);
  });
}

/** The browser asks before a page is left with something typed and not saved. */
function guard(form) {
  const typed = () => new URLSearchParams(new FormData(form)).toString();
  let safe = document.querySelector("main > [role=alert]") ? null : typed();
  document.addEventListener("submit", (event) => {
    if (!event.defaultPrevented && event.target.method === "post") safe = typed();
  });
  addEventListener("beforeunload", (event) => typed() !== safe && event.preventDefault());
}

/** Most facts are one line, so Enter saves. Shift and Enter starts a new line. */
function saveOnEnter(field) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.shiftKey || event.isComposing || field.value.includes("\n")) return;
    event.preventDefault();
    field.form.requestSubmit();
  });
}

each("#zone", (zone) => (zone.value ||= Intl.DateTimeFormat().resolvedOptions().timeZone));
each("[data-preview]", keepPreview);
each("[data-insert-into]", offerFacts);
each(".day", pairWithClosed);
each("[data-copy-monday]", offerCopy);
each("[data-guarded]", guard);
each("textarea.short", saveOnEnter);
