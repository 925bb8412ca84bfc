// Finding the lexemes that have a form. service/web/pocket/words.py makes the tables.

const MOST_UNPACKED = 1000; // blocks

/** Turns lists that `as_steps` made back into their numbers. */
export function fromSteps(lists) {
  let last = 0;
  return lists.map((steps) => steps.map((step) => (last += step)));
}

/** A function from a form to its matches, each with `lemma`, `base` and `profile`. */
export function openWords(words) {
  const { stems, stemShapes, starts, startLength, shapes, tableSlots, slots, prefixes } = words;
  const tableProfiles = fromSteps(words.tableProfiles);

  // A block of lexemes is unpacked when it is first searched: a million would fill a phone.
  const unpacked = new Map();
  function block(number) {
    if (!unpacked.has(number)) {
      if (unpacked.size >= MOST_UNPACKED) unpacked.clear();
      let stem = "";
      const spellings = stems[number].split("\n").map((recipe) => (stem = spelt(stem, recipe)));
      unpacked.set(number, [spellings, stemShapes[number].split(",")]);
    }
    return unpacked.get(number);
  }

  /** The blocks that may have a stem which this text begins with. */
  function blocksFor(rest) {
    const letters = [...rest].slice(0, startLength);
    const keys = ["", ...letters.map((_, last) => letters.slice(0, last + 1).join(""))];
    const known = keys.filter((key) => Object.hasOwn(starts, key));
    return new Set(known.flatMap((key) => starts[key].split(",")));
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
      const rest = form.slice(prefix.length);
      for (const number of blocksFor(rest)) {
        const [spellings, itsShapes] = block(number);
        spellings.forEach((stem, place) => {
          if (!rest.startsWith(stem)) return;
          const [table, lemma, base] = shapes[itsShapes[place]];
          const slot = placesOf(tableSlots[table]).get(`${prefix}\t${rest.slice(stem.length)}`);
          const profile = tableProfiles[table][slot];
          if (profile === undefined) return;
          const names = { lemma: spelt(stem, lemma), base: spelt(stem, base) };
          found.push({ number, place, profile, ...names });
        });
      }
    }
    return found.sort((one, other) => one.number - other.number || one.place - other.place);
  };
}

function spelt(stem, recipe) {
  if (!recipe) return "";
  const [, capital, cut, rest] = recipe.match(/^(\^?)(\d+):(.*)$/);
  const start = capital ? stem.charAt(0).toUpperCase() + stem.slice(1) : stem;
  return start.slice(0, start.length - cut) + rest;
}
