/** The build turns a style sheet into minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}

/** The build turns the wasm into base64. */
declare module "*.wasm" {
  const base64: string;
  export default base64;
}

/** The text of `knightwave.standalone.js`. */
declare module "knightwave:standalone" {
  const text: string;
  export default text;
}
