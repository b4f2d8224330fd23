// Importing a file on demand, in a way that can be tried again.

let retries = 0;

/**
 * A failed `import()` may stay failed until its address changes. Bundlers rewrite that address, so
 * it is read from the source of `importer`, which must be just `() => import("…")`.
 */
export async function importPart<Part>(importer: () => Promise<Part>): Promise<Part> {
  try {
    return await importer();
  } catch (error) {
    const address = /\bimport\(["'`]([^"'`?]+)/.exec(String(importer))?.[1];
    // webpack has replaced the import with a loader that does try again.
    if (!address) throw error;
    // As a template, bundlers would take it for a pattern of files.
    return import(
      /* @vite-ignore */ /* webpackIgnore: true */ [address, ++retries].join("?retry=")
    );
  }
}
