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

/** The build puts a Python file's text in the script. */
declare module "*.py" {
  const text: string;
  export default text;
}
