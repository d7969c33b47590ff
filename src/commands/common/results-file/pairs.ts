// Headings that come in twos, one for each player, such as VP1 and VP2. They are given as `plain` makes them.

/** What stands in one heading of a pair, and in the other. */
const MARKS = 'first/second 1st/2nd 1/2 0/1 a/b one/two home/away attacker/defender winner/loser winners/losers'
  .concat(
    ' winning/losing for/against my/their my/opponent my/opp player/opponent player/opp /opponent /opponents /opp /',
  )
  .split(' ')
  .map((marks) => marks.split('/'));

export interface Pair {
  places: [number, number];
  /** What the two headings share, without "player". */
  stem: string;
  byOrder: boolean;
  /** Whether they go by 1 and 2, or 0 and 1, as rounds may too. */
  numbered: boolean;
  /** Whether a third heading carries their numbers on. */
  goesOn: boolean;
}

export function pairsIn(headings: readonly string[]): Pair[] {
  const pairs = new Map<string, Pair>();
  for (const [mark, otherMark] of MARKS) {
    headings.forEach((heading, k) => {
      for (const at of heading === '' ? [] : new Set([heading.indexOf(mark), heading.lastIndexOf(mark)])) {
        if (at < 0) continue;
        const [before, after] = [heading.slice(0, at), heading.slice(at + mark.length)];
        const other = headings.indexOf(before + otherMark + after, mark === otherMark ? k + 1 : 0);
        const stem = before.replace(/(player|side|^p)$/, '') + after.replace(/^player/, '');
        const numbered = /^\d$/.test(mark);
        const goesOn = numbered && headings.includes(before + (Number(otherMark) + 1) + after);
        if (other >= 0 && !pairs.has(`${k} ${other}`))
          pairs.set(`${k} ${other}`, {
            places: [k, other],
            stem,
            byOrder: /^(first|1st)$/.test(mark),
            numbered,
            goesOn,
          });
      }
    });
  }
  return [...pairs.values()];
}
