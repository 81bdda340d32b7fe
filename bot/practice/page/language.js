// The language of the seat that is taken, which the server keeps and the feed brings.

import { byID, h } from "./dom.js";
import { room } from "./server.js";

const select = byID("language");

/** The seat's Discord locale, such as "sv-SE". */
export let locale = room.languages[0].locale;

/** Lists the languages. choose is called with a locale, and says whether the server took it. */
export function offerLanguages(choose) {
  select.append(...room.languages.map((language) => h("option", { value: language.locale, lang: language.locale }, language.name)));
  select.addEventListener("change", async () => {
    if (!(await choose(select.value))) select.value = locale;
  });
}

export function setLocale(next) {
  locale = next;
  select.value = next;
}

export const descriptionOf = (command) => command.description_localizations?.[locale] ?? command.description;

export const nameOf = (choice) => choice.name_localizations?.[locale] ?? choice.name;
