export { adjust } from "../teach/adjust.js";
export { teach } from "../teach/teach.js";
