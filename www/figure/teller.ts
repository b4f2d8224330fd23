// How a page of the site has the figure play a search that is not its own. It is no public interface.

import type { Handles } from "../engine/handles.js";
import type { Story } from "../story/story.js";
import type { PlayerControls } from "../teach/context.js";

/** It is given the story that the attributes ask for, and tells another in its place. */
export type Teller = (own: Story, player: PlayerControls, handles: Handles) => Story;

/** Registered, since the page and the element are separate scripts. */
export const TELLER: unique symbol = Symbol.for("knightwave.teller");

export interface Retold {
  [TELLER]?: Teller;
}
