import seedrandom from 'seedrandom';

/** Seeded ways to choose. */
export function chanceFrom(seed) {
  const next = seedrandom.alea(seed);
  const whole = (least, most) => least + Math.floor(next() * (most - least + 1));
  const pick = (options) => options[whole(0, options.length - 1)];
  const odds = (share) => next() < share;
  return {
    whole,
    pick,
    odds,
    /** Between so many different ones. */
    some: (options, least, most) =>
      options
        .map((option) => [next(), option])
        .sort(([p], [q]) => p - q)
        .slice(0, whole(least, most))
        .map(([, option]) => option),
    /** Keys to spread into an entry, or none. */
    perhaps: (share, make) => (odds(share) ? make() : {}),
    many: (least, most, make) => Array.from({ length: whole(least, most) }, (_, k) => make(k)),
  };
}
