// Loads the element and a page's script: as modules where those are allowed, and else as classic
// scripts that fetch nothing. `data-page="index"` names `index.page.ts`.

{
  const page = document.currentScript?.dataset.page;
  const load = (modules: boolean) => {
    // The page goes first, so that its figure starts with the right attributes.
    const sources = modules
      ? [`${page}.page.js`, "element.js"]
      : [`${page}.page.offline.js`, "knightwave.standalone.js"];
    for (const src of page ? sources : sources.slice(1)) {
      const script = Object.assign(document.createElement("script"), { src, async: false });
      if (modules) script.type = "module";
      document.head.append(script);
    }
  };
  if (location.protocol === "file:") load(false);
  else if (origin !== "null") load(true);
  else {
    // To a sandboxed frame even its own host is another origin, which may not send CORS headers.
    fetch("element.js", { method: "HEAD" }).then(
      () => load(true),
      () => load(false),
    );
  }
}
