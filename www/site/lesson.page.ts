// The lesson needs no script but the element's. This only keeps the reader's theme and language.

import { keepLanguage, restoreTheme, toggleTheme } from "./preferences.js";

restoreTheme();
addEventListener("click", ({ target }) => {
  const control = (target as Element).closest("#theme, #language");
  if (control?.id === "theme") toggleTheme();
  else if (control) keepLanguage((control as HTMLElement).lang);
});
