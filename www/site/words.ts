import { site as en, type PageWords } from "../words/en/site.js";
import type { Language } from "../words/phrase.js";
import { site as zh } from "../words/zh/site.js";

export const PAGE_WORDS: Record<Language, PageWords> = { en, zh };
