import { readSetting, sceneOf } from "../../settings/read.js";
import { ROLES, SCENES } from "../../settings/scenes.js";
import type { Attributes } from "../../settings/schema.js";
import type { Document } from "./document.js";
import { openCounterexample } from "./mistakes.js";
import { onTab, openProblem } from "./opening.js";

export function openLink(document: Document, attributes: Attributes): Document {
  const mistake = readSetting("mistake", attributes);
  const { board, walls, mud, marks } = attributes;
  const hasBoard = board || walls || mud || marks || ROLES.some((name) => attributes[name]);
  if (!mistake || hasBoard || SCENES[sceneOf(attributes)].hasGraph)
    return openProblem(document, attributes);
  return openCounterexample(onTab(document, sceneOf(attributes)), mistake, attributes);
}
