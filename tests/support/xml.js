// Reads an SVG as strictly as XML is read.

import assert from "node:assert/strict";

const VALUE = '(?:[^<>&"]|&(?:amp|lt|gt|quot);)*';
const CONTENT = "(?:[^<>&]|&(?:amp|lt|gt|quot);)*";
const TOKEN = new RegExp(`<(/?)(\\w+)((?: [\\w:-]+="${VALUE}")*)(/?)>(${CONTENT})`, "gy");

/** The elements in order, each with its attributes and the text that opens it. */
export function parse(text) {
  const elements = [];
  const open = [];
  let length = 0;
  for (const [token, closing, name, written, empty, content] of text.matchAll(TOKEN)) {
    length += token.length;
    if (closing) assert.equal(open.pop(), name);
    else {
      const pairs = [...written.matchAll(/ (\S+)="([^"]*)"/g)].map((pair) => pair.slice(1));
      assert.equal(new Map(pairs).size, pairs.length, token);
      assert.equal(open.length === 0, elements.length === 0, "one root");
      elements.push({ name, content, ...Object.fromEntries(pairs) });
      if (!empty) open.push(name);
    }
  }
  assert.deepEqual([text.slice(length, length + 80), open], ["", []]);
  return elements;
}

export const named = (name, elements) => elements.filter((element) => element.name === name);
