// Find the links in a line of plain text.

import { element } from "./dom.js";

const SCHEMES = new Set(["http:", "https:", "mailto:", "tel:"]);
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
  const last = address.at(-1);
  const stray = last in OPENERS ? count(last) > count(OPENERS[last]) : ".,;:!?'’…".includes(last);
  return stray ? withoutPunctuation(address.slice(0, -1)) : address;
}

function link(text, address) {
  if (!URL.canParse(address)) return null;
  const { href, protocol } = new URL(address);
  if (!SCHEMES.has(protocol)) return null;
  // Never in place: in the widget, that would load the other site inside the chat's frame.
  return element("a", { href, target: "_blank", rel: "noopener noreferrer" }, text);
}
