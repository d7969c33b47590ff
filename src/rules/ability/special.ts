// A unit's special rules as the games write them: `Crushing Strength (1), Fly, <Bow: 24">`.
import { highest, lowest, parseDice } from '../../base/random/dice.js';
import { LOWEST_HOLDS, WEAPON_PARTS } from './parts.js';
import type { AbilityEntries } from './schema.js';
import { isFigures, readWeapon, type Weapon } from './weapon.js';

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

/** Gives the system's name for a rule. */
export interface Finder {
  (name: string): string | undefined;
  /** Whether an ability says how a weapon works, and so belongs to one that it follows. */
  isOfWeapon(ability: string): boolean;
}

const ROUND = String.raw`\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)`;
/** A name, a colon and whole sentences, whose commas part nothing: `Oath: Once a game, it may use Heal, Hex or Surge.` */
const PROSE = String.raw`[^,;:\n~<()]{1,60}: (?!\d|[Rr]ange)(?=[^,;.<]{0,80} \p{Ll}+ \p{Ll})[^<~\n]*?\.(?=\s*(?:[,;\n<~]|$|\p{Lu}[^,;.:]{0,40}:))`;
/** A weapon in pointed brackets, prose, or everything up to a separator that is not in brackets. A tilde starts a spell. */
const ENTRY = new RegExp(String.raw`<[^<>]*>?|${PROSE}|(?:${ROUND}|\[[^[\]]*\]|[^,;\n~<])+`, 'gu');
/** Where a comma is missing, as in `Wild Charge (1) Bows: 24"`. */
const BEFORE_WEAPON = /(?<=\)) (?=\p{Lu}[^,:()<>]{0,40}: ?\d+["”″])/gu;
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

function isWeaponEffect({
  when = [],
  add = {},
  may = [],
  may_not = [],
}: NonNullable<AbilityEntries[string]['effects']>[number]): boolean {
  const parts = [...Object.keys(add), ...may, ...may_not];
  return parts.length > 0 && (when.includes('shot') || parts.every((part) => WEAPON_PARTS.includes(part)));
}

/** Finds abilities by any of their names, whatever the case and punctuation. */
export function finderOf(abilities: AbilityEntries): Finder {
  const names = new Map(
    Object.entries(abilities).flatMap(([name, { also = [] }]) => [...also, name].map((text) => [plain(text), name])),
  );
  return Object.assign((name: string) => names.get(plain(name)), {
    isOfWeapon: (ability: string) => abilities[ability].effects?.every(isWeaponEffect) ?? false,
  });
}

export function entriesIn(cell: string): string[] {
  return (cell.replace(BEFORE_WEAPON, ', ').match(ENTRY) ?? [])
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

/** Joins to each weapon the figures and rules that follow it, as in `Darts: 18", Att: 10, Piercing (1)`. */
function withWeaponsWhole(entries: readonly string[], find: Finder): string[] {
  const joined: string[] = [];
  let weaponAt = -1;
  for (const text of entries) {
    const { ability, only } = text.startsWith('<') ? { ability: undefined, only: undefined } : readRule(text, find);
    const last = joined.length - 1;
    const isOpen = weaponAt >= 0 && !/^[^:,]*[(<]/.test(joined[weaponAt]);
    let at = joined.length;
    if (ability) at = isOpen && !only && find.isOfWeapon(ability) ? weaponAt : at;
    else if (isFigures(text)) {
      // A range follows its weapon's name, as in `Bows, 24"`.
      const named = last > weaponAt && readWeapon(text) && !readRule(joined[last], find).ability;
      at = named ? last : weaponAt >= 0 && !readWeapon(text) ? weaponAt : at;
    }
    joined[at] = at > last ? text : `${joined[at]}, ${text}`;
    if (!ability && readWeapon(joined[at])) weaponAt = at;
  }
  return joined;
}

/** Each weapon is followed by its own rules, but for a second ranged one: a unit has one way to shoot. */
export function readSpecial(cell: string, find: Finder): Special[] {
  const specials: Special[] = [];
  const add = ({ adds, ...rule }: ReturnType<typeof readRule>): void => {
    const earlier = adds && specials.find(({ ability, only }) => ability === rule.ability && only === rule.only);
    if (earlier) earlier.n = (earlier.n ?? 1) + (rule.n ?? 0);
    else specials.push(rule);
    // Where a gun has a Blast of its own, the unit's is for melee.
    if (rule.ability && rule.only === 'shot' && !adds && find.isOfWeapon(rule.ability))
      for (const own of specials) if (own.ability === rule.ability && own.n !== undefined) own.only ??= 'melee';
  };
  let shoots = false;
  for (const text of withWeaponsWhole(entriesIn(cell), find)) {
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
