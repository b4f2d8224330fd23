// Loads the element and a page's script: as modules from a server, and as classic scripts from a
// file, where modules and `fetch` are refused. `data-page="index"` names `index.page.ts`.

{
  const page = document.currentScript?.dataset.page;
  const offline = location.protocol === "file:";
  // The page goes first, so that its figure starts with the right attributes.
  const sources = offline
    ? [`${page}.page.offline.js`, "knightwave.standalone.js"]
    : [`${page}.page.js`, "element.js"];
  for (const src of page ? sources : sources.slice(1)) {
    const script = Object.assign(document.createElement("script"), { src, async: false });
    if (!offline) script.type = "module";
    document.head.append(script);
  }
}
