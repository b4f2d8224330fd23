import assert from "node:assert/strict";
import { test } from "node:test";
import { importSource } from "../support/source.js";

const { figureTag, isLocal } = await importSource("export/tag.ts", "site/share/snippets.ts");

test("an address is local on this machine or its network", () => {
  const local = `localhost:8000 app.localhost laptop laptop.local 127.0.0.1 0.0.0.0 10.1.2.3
    172.16.0.1 172.31.0.1 192.168.1.5 [::1] [fd12::1] [fe80::1]`;
  const shared = "example.com 10.example.com localhost.example.com 172.32.0.1 [2001:db8::1]";
  const judge = (hosts) => hosts.split(/\s+/).filter((host) => isLocal(new URL(`http://${host}/`)));
  assert.deepEqual(judge(local), local.split(/\s+/));
  assert.deepEqual(judge(shared), []);
  assert.ok(isLocal(new URL("file:///site/index.html")));
});

test("a tag is an HTML block in Markdown, and its values stay text", () => {
  assert.equal(
    figureTag({ walls: 'a1\n\n"<b>&', autoplay: "", loop: undefined }),
    '<knight-wave walls="a1 &quot;&lt;b&gt;&amp;" autoplay>\n</knight-wave>',
  );
  assert.equal(
    figureTag({ caption: "5*5 `_a_ {{b}}" }).split("\n")[1],
    '<span slot="caption">5&#42;5 &#96;&#95;a&#95; &#123;&#123;b}}</span>',
  );
});
