import type { Attributes, Tool } from "../../attributes.js";
import type { Setup } from "../../story/scene.js";
import type { Edit } from "../backlog.js";
import type { Player } from "../player.js";

/** What a tool needs of the figure's controller. */
export interface Editable {
  readonly player: Player;
  readonly tool: Tool | undefined;
  readonly locked: boolean;
  readonly setup: Setup | undefined;
  readonly edited: Attributes;
  apply(edit: Edit): void;
}
