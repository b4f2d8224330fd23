import type { Teller } from "../../story/scene.js";

const fetchPart = () => import("./infinite.js");

const tell: Teller = async (context) => (await context.load(fetchPart)).tell(context);

export default tell;
