// The weights that tuning left at an end of their range, where the range may be what holds them.

/** `ranges` gives each weight's usual value, its least and its most. A weight that is past a bound counts as on it. */
export function onBounds(weights, ranges) {
  return Object.entries(weights).flatMap(([name, value]) => {
    const [, least, most] = ranges[name];
    if (value <= least) return `${name} is at its least, ${least}`;
    return value >= most ? `${name} is at its most, ${most}` : [];
  });
}
