// A figure's problem as a whole program. It loads on demand.

import routines from "scenes:code";
import { isDialect, programOf } from "../code/program.js";
import { briefOf } from "../code/routine.js";
import { codeWords } from "../code/words.js";
import type { Setup } from "../story/scene.js";
import type { Story } from "../story/story.js";
import type { Language } from "../words/phrase.js";

export async function write(
  dialect: string,
  { setup, story }: { setup: Setup; story: Story },
  language: Language,
): Promise<string> {
  const [{ errors }, scene] = [codeWords[language], routines[setup.scene.name]];
  if (!isDialect(dialect)) throw new Error(errors.dialect);
  if (!scene) throw new Error(errors.noBoard);
  return programOf(scene, dialect, briefOf(setup, story.withMud, language));
}
