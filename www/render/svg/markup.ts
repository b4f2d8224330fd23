// Numbers, colours and text as SVG writes them.

import { channels } from "../../picture/colour.js";

const ENTITIES: Record<string, string> = { "&": "&amp;", '"': "&quot;", "<": "&lt;", ">": "&gt;" };

/** XML has no way to write a control character or half of a surrogate pair. */
export const escaped = (text: string): string =>
  text.replace(/[&"<>]|[\p{Cc}\p{Cs}\ufffe\uffff]/gu, (character) => ENTITIES[character] ?? " ");

export const rounded = (value: number): string => String(Number(value.toFixed(3)));
/** A scale's error is multiplied by every coordinate under it, so it keeps more digits. */
export const factor = (value: number): string => String(Number(value.toPrecision(7)));
export const numbers = (...values: number[]): string => values.map(rounded).join(" ");

const hexByte = (byte: number): string => byte.toString(16).padStart(2, "0");
export const hex = (colour: number): string => `#${channels(colour).map(hexByte).join("")}`;

/** Stands for the document's own id, which keeps its names apart from others' in one page. */
export const OWN_ID = "\0";

export type Values = Record<string, string | number | false | undefined>;

/** Values must be escaped already. */
export const attributes = (values: Values): string =>
  Object.entries(values)
    .map(([name, value]) => {
      if (value === undefined || value === false) return "";
      return ` ${name}="${typeof value === "number" ? rounded(value) : value}"`;
    })
    .join("");

export function tag(name: string, attributeText: string, content?: string): string {
  if (content === undefined) return `<${name}${attributeText}/>`;
  return `<${name}${attributeText}>${content}</${name}>`;
}
