// The standalone script as text. It travels in a module, because a page opened from a file can fetch nothing.

export { default as standalone } from "knightwave:standalone";
