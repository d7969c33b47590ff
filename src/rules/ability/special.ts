// A unit's special rules as the games write them: `Crushing Strength (1), Fly, <Bow: 24">`.
import { highest, lowest, parseDice } from '../../base/random/dice.js';
import { LOWEST_HOLDS } from './parts.js';
import type { AbilityEntries } from './schema.js';
import { readWeapon, type Weapon } from './weapon.js';

export interface Special {
  text: string;
  /** Its text, less its number and qualifiers. */
  name: string;
  /** The system's name for it; absent for a weapon, and for a rule that is not played. */
  ability?: string;
  /** The number in its brackets. Dice count as their average, rounded. */
  n?: number;
  /** The one kind of attack that it works in. */
  only?: 'melee' | 'shot';
  /** Whether its aura is for the unit alone. */
  self?: boolean;
  /** Whatever else follows its name, which is not played. */
  qualifier?: string;
  weapon?: Weapon;
}

export type Finder = (name: string) => string | undefined;

const ROUND = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
/** A weapon in pointed brackets, or everything up to a separator that is not in brackets. A tilde starts a spell. */
const ENTRY = new RegExp(String.raw`<[^<>]*>?|(?:${ROUND}|\[[^[\]]*\]|[^,;\n~<])+`, 'g');
/** Where a name ends. */
const AFTER_NAME = /[([:]|[+\-−]?\d|\bd\d/i;
/** Dice or a number, with any plus or inch mark. */
const NUMBER = /(\+?)(\b\d*d\d+(?:\s*[+-]\s*\d+)?|[-−]?\d+(?:[.,]\d+)?)[+"”]?/i;
/** As in `[1]`, which limits how many an army may have. */
const LIMIT = /\[\d\]/;
const KIND = /\b(?:(melee)|ranged|shooting)\b(?: only)?/i;
const SELF = /\bself\b(?: only)?/i;
/** A rule that is only for some foes would be worth far too much against all. */
const VERSUS = /\b(vs|versus|against)\b/i;

export const plain = (name: string): string => name.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, '');

function numberOf(text: string): number {
  const dice = /d/i.test(text) ? parseDice(text) : undefined;
  return dice ? Math.round((lowest(dice) + highest(dice)) / 2) : Number(text.replace('−', '-').replace(',', '.'));
}

/** Finds abilities by any of their names, whatever the case and punctuation. */
export function finderOf(abilities: AbilityEntries): Finder {
  const names = new Map(
    Object.entries(abilities).flatMap(([name, { also = [] }]) => [...also, name].map((text) => [plain(text), name])),
  );
  return (name) => names.get(plain(name));
}

export function entriesIn(cell: string): string[] {
  return (cell.match(ENTRY) ?? [])
    .map((text) => text.trim().replace(/^\(~?(.*)\)$/s, '$1'))
    .filter((text) => plain(text) !== '');
}

/** `adds` is true of a number such as (+1). */
function readRule(text: string, find: Finder): Special & { adds?: boolean } {
  const whole = find(text);
  if (whole) return { text, name: text, ability: whole };
  const [start] = text.split(AFTER_NAME);
  const name = start.trim() || text;
  const rest = text.slice(start.length).replace(LIMIT, '');
  const ability = find(start);
  if (!ability || VERSUS.test(rest)) return { text, name: ability ? text : name };
  const [, plus, figure] = NUMBER.exec(rest) ?? [];
  const kind = KIND.exec(rest);
  const self = SELF.test(rest.replace(/\bself\b(?= *(and|&|,))/i, ''));
  const left = rest
    .replace(NUMBER, '')
    .replace(KIND, '')
    .replace(self ? SELF : '', '');
  return {
    text,
    name,
    ability,
    n: figure === undefined ? undefined : numberOf(figure),
    adds: plus === '+',
    only: kind ? (kind[1] ? 'melee' : 'shot') : undefined,
    self,
    qualifier: /[\p{L}\p{N}].*[\p{L}\p{N}]|[\p{L}\p{N}]/su.exec(left)?.[0],
  };
}

/** Each weapon is followed by its own rules, but for a second ranged one: a unit has one way to shoot. */
export function readSpecial(cell: string, find: Finder): Special[] {
  const specials: Special[] = [];
  const add = ({ adds, ...rule }: ReturnType<typeof readRule>): void => {
    const earlier = adds && specials.find(({ ability, only }) => ability === rule.ability && only === rule.only);
    if (earlier) earlier.n = (earlier.n ?? 1) + (rule.n ?? 0);
    else specials.push(rule);
  };
  let shoots = false;
  for (const text of entriesIn(cell)) {
    const rule = text.startsWith('<') ? undefined : readRule(text, find);
    const { weapon, rules = '' } = (rule?.ability ? undefined : readWeapon(text)) ?? {};
    if (!weapon) {
      if (rule) add(rule);
      continue;
    }
    specials.push({ text, name: weapon.name, weapon });
    if (shoots && !weapon.melee) continue;
    shoots ||= !weapon.melee;
    for (const own of entriesIn(rules)) add({ ...readRule(own, find), only: weapon.melee ? 'melee' : 'shot' });
  }
  return specials;
}

/** Whether the number in an ability's brackets makes any difference. */
export function takesNumber({ effects: own = [], action }: AbilityEntries[string], all: AbilityEntries): boolean {
  // An action hands its number on to the ability that it grants.
  const granted = action?.grants === undefined ? undefined : finderOf(all)(action.grants);
  const effects = [...own, ...((granted && all[granted].effects) || [])];
  const figures = [
    ...effects.flatMap(({ add, against, aura }) => [
      aura,
      ...Object.values(add ?? {}),
      ...Object.values(against ?? {}),
    ]),
    ...[action?.range, action?.dice, action?.needs, action?.power, action?.uses, action?.cost, action?.blast],
  ];
  return figures.some((figure) => /\bn\b/.test(String(figure)));
}

/** Of the times that a list gives one rule for one kind of attack, the best: the highest number, or the lowest roll or cap. */
export function bestOf<Rule extends Partial<Special>>(rule: Rule, all: readonly Rule[], entries: AbilityEntries): Rule {
  const { n: usual = 1, effects = [] } = entries[rule.ability as string];
  const sign = effects.some(({ add }) => LOWEST_HOLDS.some((name) => add?.[name] === 'n')) ? -1 : 1;
  return all
    .filter(({ ability, only }) => ability === rule.ability && only === rule.only)
    .reduce((best, other) => (sign * (other.n ?? usual) > sign * (best.n ?? usual) ? other : best));
}
