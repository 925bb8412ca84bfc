// A request for one game that may take long, as the first search builds its index of words.
import { api } from "/static/page.js";

export function askServer({ path, headers }, route, params = {}, body = undefined) {
  const given = Object.entries({ ...params, lang: document.documentElement.lang }).filter(([, value]) => value !== null);
  return api(`${path}/${route}?${new URLSearchParams(given)}`, body, { headers });
}
