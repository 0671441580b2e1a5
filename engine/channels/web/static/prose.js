// Lay out plain text as paragraphs and lists.

import { element } from "./dom.js";
import { withLinks } from "./links.js";

const ITEM = /^\s*(?:[-•]|(?<number>\d{1,3})\.)\s+(?<text>.*)/u;

export function prose(text) {
  const blocks = [];
  for (const line of text.split(/\r?\n/).filter((line) => line.trim())) {
    const item = ITEM.exec(line)?.groups;
    const last = blocks.at(-1);
    if (item) {
      const tag = item.number ? "ol" : "ul";
      if (last?.localName !== tag) blocks.push(element(tag, { dir: "auto" }));
      // The reply's own numbers are kept, because the user may answer with one.
      blocks.at(-1).append(element("li", item.number ? { value: item.number } : {}, ...withLinks(item.text)));
    } else if (/^\s/.test(line) && last?.matches("ol, ul")) {
      last.lastChild.append(element("br"), ...withLinks(line.trim()));
    } else {
      blocks.push(element("p", { dir: "auto" }, ...withLinks(line)));
    }
  }
  return blocks;
}
