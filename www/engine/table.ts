import { refuse } from "./graph-problem.js";

/** The caller's own array, or else a new one. It may be from another frame, where `instanceof` fails. */
export function tableFor(length: number, into?: Int32Array): Int32Array {
  if (into === undefined) return new Int32Array(length);
  const fits = into?.[Symbol.toStringTag] === "Int32Array" && into.length === length;
  return fits ? into : refuse("into", `an Int32Array of length ${length}`, into);
}
