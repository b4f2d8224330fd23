// A figure's problem as real code. It loads on demand.

import routines from "scenes:code";
import { isDialect, listingOf, programOf } from "../code/program.js";
import { briefOf, type CodeWriter } from "../code/routine.js";
import { codeWords } from "../code/words.js";
import type { Setup } from "../story/scene.js";
import type { Story } from "../story/story.js";
import type { Language } from "../words/phrase.js";

export const codeOf: CodeWriter = (dialect, setup, withMud, language) => {
  const [{ errors }, scene] = [codeWords[language], routines[setup.scene.name]];
  if (!isDialect(dialect)) throw new Error(errors.dialect);
  if (!scene) throw new Error(errors.noBoard);
  const brief = briefOf(setup, withMud, language);
  return {
    lines: (recovering) =>
      listingOf(scene, dialect, { ...brief, mistake: setup.mistake }, recovering),
    program: () => programOf(scene, dialect, brief),
  };
};

export const writeProgram = async (
  dialect: string,
  { setup, story }: { setup: Setup; story: Story },
  language: Language,
): Promise<string> => codeOf(dialect, setup, story.withMud, language).program();

export default writeProgram;
