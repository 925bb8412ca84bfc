// Finding the lexemes that have a form. service/web/pocket/words.py makes the tables.

const BUCKETS = 1 << 19;

/** A function from a form to its matches, each with `lemma`, `base` and `profile`. */
export function openWords({ stems, stemShapes, shapes, tables, slots, prefixes }) {
  // A hash table in typed arrays: a Map of so many strings would be slow to fill, and large.
  const starts = new Int32Array(stemShapes.length + 1);
  const first = new Int32Array(BUCKETS).fill(-1);
  const next = new Int32Array(stemShapes.length);
  for (let at = 0, lexeme = 0, hash = 0; at < stems.length; at++) {
    const code = stems.charCodeAt(at);
    if (code !== 10) {
      hash = extended(hash, code);
      continue;
    }
    next[lexeme] = first[hash];
    first[hash] = lexeme;
    starts[++lexeme] = at + 1;
    hash = 0;
  }
  const places = [];
  const placesOf = (list) =>
    (places[list] ??= new Map(
      slots[list]
        .split("\n")
        .map((slot, place) => [slot, place])
        .reverse(),
    ));

  return function matches(form) {
    const found = [];
    for (const prefix of prefixes.filter((each) => form.startsWith(each))) {
      for (let end = prefix.length, hash = 0; end <= form.length; end++) {
        const stem = form.slice(prefix.length, end);
        for (let lexeme = first[hash]; lexeme >= 0; lexeme = next[lexeme]) {
          if (stems.slice(starts[lexeme], starts[lexeme + 1] - 1) !== stem) continue;
          const [table, lemma, base] = shapes[stemShapes[lexeme]];
          const [list, profiles] = tables[table];
          const profile = profiles[placesOf(list).get(`${prefix}\t${form.slice(end)}`)];
          if (profile === undefined) continue;
          found.push({ lexeme, profile, lemma: spelt(stem, lemma), base: spelt(stem, base) });
        }
        hash = extended(hash, form.charCodeAt(end));
      }
    }
    return found.sort((one, other) => one.lexeme - other.lexeme);
  };
}

function extended(hash, code) {
  return (hash * 613 + code) & (BUCKETS - 1);
}

function spelt(stem, recipe) {
  if (!recipe) return "";
  const [, capital, cut, rest] = recipe.match(/^(\^?)(\d+):(.*)$/);
  const start = capital ? stem.charAt(0).toUpperCase() + stem.slice(1) : stem;
  return start.slice(0, start.length - cut) + rest;
}
