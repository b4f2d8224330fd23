export { exportImage } from "../export/image.js";
