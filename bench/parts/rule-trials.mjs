// The armies in which each Kings of War special rule is tried.

const COLUMNS =
  'name,cost,width,depth,height,strength,speed,attacks,melee,power,defence,waver,rout,range,shots,ranged,special';
const UNITS = {
  foot: ['130,100mm,80mm,2,3,5,15,4,1,4,13,16,,,', []],
  riders: ['200,125mm,100mm,3,3,8,16,3,0,5,14,16,,,', ['Cavalry', 'Thunderous Charge (2)']],
  bows: ['130,100mm,80mm,2,2,5,9,5,0,4,13,15,24,12,4', []],
  hero: ['90,20mm,20mm,2,0,5,4,3,1,5,11,13,,,', ['Individual']],
  caster: ['90,20mm,20mm,2,0,5,1,5,0,4,10,13,,,', ['Individual']],
};
export const ARMIES = {
  line: { foot: 5, riders: 1, bows: 1, hero: 1 },
  mounted: { foot: 4, riders: 4 },
  shooting: { foot: 3, bows: 5 },
  heroic: { foot: 5, hero: 3 },
  magic: { foot: 6, caster: 2 },
};

/** Each rule, the army that gives it most to do, who gets it (all, unless `to` says), and what both sides' foot have. */
export const TRIALS = [
  ...['Fly', 'Nimble', 'Pathfinder', 'Strider', 'Scout', 'Wild Charge (d3)', 'Fury'].map((rule) => ({ rule })),
  ...['Crushing Strength (1)', 'Elite', 'Vicious', 'Brutal', 'Ensnare'].map((rule) => ({ rule })),
  ...['Regeneration (5+)', 'Lifeleech (2)', 'Iron Resolve', 'Headstrong'].map((rule) => ({ rule })),
  { rule: 'Thunderous Charge (1)', to: 'foot' },
  { rule: 'Phalanx', army: 'mounted', to: 'foot' },
  ...['Piercing (1)', 'Steady Aim', 'Blast (d3)', 'Ignore Cover', 'Shattering'].map((rule) => ({
    rule,
    army: 'shooting',
    to: 'bows',
  })),
  { rule: 'Stealthy', army: 'shooting' },
  { rule: 'Duelist', army: 'heroic' },
  ...['Mighty', 'Inspiring', 'Very Inspiring', 'Rallying (1)', 'Dread'].map((rule) => ({
    rule,
    army: 'heroic',
    to: 'hero',
  })),
  ...['Lightning Bolt (4)', 'Fireball (9)', 'Heal (3)', 'Bane Chant (2)'].map((rule) => ({
    rule,
    army: 'magic',
    to: 'caster',
  })),
  { rule: 'Surge (8)', army: 'magic', to: 'caster', foot: ['Shambling'] },
  { rule: 'Shambling', drawback: true },
  ...['Pot Shot', 'Reload', 'Indirect'].map((rule) => ({ rule, army: 'shooting', to: 'bows', drawback: true })),
  { rule: 'War Engine', army: 'shooting', to: 'bows', drawback: true },
  { rule: 'Cavalry', to: 'foot', foot: ['Phalanx'], drawback: true },
];
/** Rules that every unit has, that do nothing by themselves, or that are a trade with no right way to point. */
export const UNMEASURED = ['Downhill Charge', 'Spellcaster', 'Blessed', 'Laden', 'Individual'];

export const nameOf = (rule) => rule.replace(/ \(.*/, '');
export const TRIED_RULES = TRIALS.map(({ rule }) => nameOf(rule));

/** A trial's army as a file's text, with its rule or without. */
export function listOf({ rule, army = 'line', to, foot = [] }, given) {
  const rows = Object.entries(ARMIES[army]).map(([unit, count]) => {
    const [figures, usual] = UNITS[unit];
    const special = [...usual, ...(unit === 'foot' ? foot : []), ...(given && (to ?? unit) === unit ? [rule] : [])];
    return `${count},${unit},${figures},"${special.join(', ')}"`;
  });
  return [`count,${COLUMNS}`, ...rows, ''].join('\n');
}
