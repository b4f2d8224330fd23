/** The build turns a style sheet into minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** The build puts a packed file's bytes in the script. */
declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** The text of `knightwave.standalone.js`. */
declare module "knightwave:standalone" {
  const text: string;
  export default text;
}

// `scenes:NAME` is the default export of every `scenes/*/NAME.ts`, by folder. So each bundle gets
// only its own part of every scene.

declare module "scenes:scene" {
  const all: Record<string, import("./story/scene.js").Scene>;
  export default all;
}

declare module "scenes:story" {
  const all: Record<string, import("./story/scene.js").Narrator>;
  export default all;
}

declare module "scenes:words.zh" {
  const all: Record<string, object>;
  export default all;
}

declare module "scenes:teaching" {
  const all: Record<string, import("./story/teaching.js").SceneTeaching>;
  export default all;
}

declare module "scenes:code" {
  const all: Record<string, import("./code/routine.js").SceneCode>;
  export default all;
}

declare module "scenes:page" {
  const all: Record<string, import("./story/page.js").ScenePage>;
  export default all;
}

declare module "scenes:examples" {
  const all: Record<string, import("./story/example.js").Example[]>;
  export default all;
}
