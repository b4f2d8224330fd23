export { infiniteScene } from "../scenes/infinite/scene.js";
