// Find the links in a line of plain text.

import { element } from "./dom.js";

const SCHEME = /^(?:https?:\/\/|mailto:|tel:)./i;
const LABELLED = /\[(?<label>[^[\]]{1,300})\]\((?<target>(?:[^\s()]|\([^\s()]*\))+)\)/u;
const WEB = /(?<web>\bhttps?:\/\/[^\s<>"“”]+)/u;
const EMAIL = /(?<email>(?<![\p{L}\d.+_-])[\p{L}\d][\p{L}\d.+_'-]{0,63}@[\p{L}\d-]+(?:\.[\p{L}\d-]+)+)/u;
const LINK = new RegExp([LABELLED, WEB, EMAIL].map((pattern) => pattern.source).join("|"), "giu");
const OPENERS = { ")": "(", "]": "[" };

/** The line as strings and <a> elements. */
export function withLinks(line) {
  const parts = [];
  let done = 0;
  for (const match of line.matchAll(LINK)) {
    const { label, target, web, email } = match.groups;
    const written = web ? withoutPunctuation(web) : match[0];
    const anchor = link(label ?? written, email ? `mailto:${email}` : (target ?? written));
    if (!anchor) continue;
    parts.push(line.slice(done, match.index), anchor);
    done = match.index + written.length;
  }
  return [...parts, line.slice(done)];
}

/** An address without the sentence's own full stop or closing bracket. */
function withoutPunctuation(address) {
  const count = (character) => address.split(character).length;
  const stray = (last) => (last in OPENERS ? count(last) > count(OPENERS[last]) : ".,;:!?'’…".includes(last));
  while (stray(address.at(-1))) address = address.slice(0, -1);
  return address;
}

function link(text, address) {
  if (!SCHEME.test(address)) return null;
  // Never in place: in the widget, that would load the other site inside the chat's frame.
  return element("a", { href: address, target: "_blank", rel: "noopener noreferrer" }, text);
}
