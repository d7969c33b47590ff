// Turns a system's abilities into tables, one for each set of special rules that a unit has.
import { FieldError, InputError, type Path, quote, unknown } from '../../base/input/error.js';
import { mapped, type Spread } from '../../base/random/spread.js';
import type { Context } from '../scenario/compile/context.js';
import { compileExpression, constant, type Expression, fixedValue } from '../scenario/expression.js';
import { rulesByWeapon, type WeaponRule } from './own-rules.js';
import {
  type ACTIONS,
  ADD,
  AGAINST,
  addsUp,
  BY_WEAPON,
  CANCELS,
  type DURATIONS,
  IN_ATTACK,
  MAY,
  MODIFIERS,
  PART_COUNT,
  REROLL,
  TARGET_ROLLS,
  type TARGETS,
  WHEN,
} from './parts.js';
import { PLAYED, playsKey, rollsBrackets } from './played.js';
import { effectsWith, withDiceRolled } from './rolled.js';
import { type AbilityEntries, belowZero, LARGEST } from './schema.js';
import { bestOf, type Finder, finderOf, plain, readSpecial, type Special } from './special.js';

const MOST_NAMED = 30;
const MOST_KEPT = 5000;

export interface Effect {
  ability: string;
  /** The ability's bit, if another names it, and the bits of those that the other piece in an attack must have one of. */
  bit: number;
  versus: number;
  amount: number;
  /** What dice add to that, where they are rolled each time that it is used. */
  luck?: Spread;
  /** The conditions that must all hold, and those of which none may. */
  when: number;
  unless: number;
  /** The inches that an attack must come from beyond, or -1. */
  beyond: number;
  /** 0 for one that works for the piece alone. */
  aura: number;
  onEnemies: boolean;
}

export interface Action {
  ability: string;
  does: (typeof ACTIONS)[number] | 'allot';
  target: (typeof TARGETS)[number];
  only?: string;
  range: number;
  dice: number;
  /** What that may be instead, where it is rolled for each use. */
  rolledDice?: Spread;
  needs: number;
  power: number;
  grants?: UnitAbilities;
  lasts: (typeof DURATIONS)[number] | 'carrying';
  blast: number;
  knocksDown: boolean;
  toHit: boolean;
  cost: number;
  uses: number;
}

/** All that some special rules come to. */
export interface UnitAbilities {
  names: readonly string[];
  /** The same, as a list would write them. */
  special: string;
  bits: number;
  /** By part. */
  effects: readonly (readonly Effect[])[];
  actions: readonly Action[];
  /** The parts that it has any effect on. */
  parts: readonly number[];
  /** Those that it has an aura of, how far the widest goes, and what its auras give to friends, as special rules. */
  auraParts: readonly number[];
  longestAura: number;
  aura?: { range: number; special: string };
  /** The dice in its rules' brackets. */
  rolls: readonly Spread[];
}

const USUAL_TARGET = { attack: 'enemy', heal: 'friend', grant: 'friend', push: 'friend' } as const;

/** Lists must be able to write each name, and mean one ability by it. */
function checkNames(entries: AbilityEntries): void {
  const owners = new Map<string, string>();
  for (const [ability, { also = [], n = 1, n_range: range }] of Object.entries(entries)) {
    const path = ['abilities', ability];
    for (const name of [ability, ...also]) {
      if (plain(name) === '' || /[,;([<]/.test(name))
        throw new FieldError(path, `found ${quote(name)}, expected a name with no comma, semicolon or bracket.`);
      const owner = owners.get(plain(name)) ?? ability;
      if (owner !== ability)
        throw new FieldError(path, `${quote(name)} already means "${owner}". To change that ability, spell it so.`);
      owners.set(plain(name), ability);
    }
    if (range && !(n >= range[0] && n <= range[1]))
      throw new FieldError([...path, 'n_range'], `expected the least and then the most, with n (${n}) between them.`);
  }
}

function checkAction(action: NonNullable<AbilityEntries[string]['action']>, path: Path): void {
  const { does, target = USUAL_TARGET[does] } = action;
  if ((does === 'grant') !== (action.grants !== undefined))
    throw new FieldError([...path, 'grants'], 'expected the name of an ability with `does: grant`, and only then.');
  if (action.lasts !== undefined && does !== 'grant')
    throw new FieldError([...path, 'lasts'], 'expected this only with `does: grant`.');
  if (action.power !== undefined && does !== 'attack')
    throw new FieldError([...path, 'power'], 'expected this only with `does: attack`.');
  if (does !== 'grant' && (does === 'attack') !== (target === 'enemy'))
    throw new FieldError(
      [...path, 'target'],
      `found "${target}", expected ${does === 'attack' ? 'enemy' : 'friend or self'} with \`does: ${does}\`.`,
    );
  if (action.to_hit && (does !== 'grant' || target !== 'enemy' || action.dice !== undefined))
    throw new FieldError(
      [...path, 'to_hit'],
      'expected this only with `does: grant` and `target: enemy`, and no `dice`.',
    );
  if (action.range === undefined && target !== 'self')
    throw new FieldError([...path, 'range'], 'found nothing, expected how many inches away its target may be.');
}

/** An effect as a list qualifies it. A rule for all attacks gives way to the `same` rule for one kind, such as a weapon's. */
function narrowed(
  part: number,
  effect: Effect,
  { only, self }: Partial<Special>,
  same: readonly Partial<Special>[],
): Effect {
  const own = { ...effect, aura: self && !effect.onEnemies ? 0 : effect.aura };
  if (!IN_ATTACK.has(part)) return own;
  if (only) own.when |= WHEN[only];
  else for (const other of same) own.unless |= other.only ? WHEN[other.only] : 0;
  return own;
}

/** An aura is its bearer's, whatever it gives. */
const isWeapons = (part: number, { aura }: Effect): boolean => BY_WEAPON.has(part) && aura === 0;

/** Refuses a value such as a top speed below 0. That waits until a unit has it, so that the rest of its system still plays. */
function playable(abilities: UnitAbilities): UnitAbilities {
  for (const name of MODIFIERS.filter((modifier) => !addsUp(modifier))) {
    const below = [ADD, AGAINST].flatMap((parts) => abilities.effects[parts[name]]).find(({ amount }) => amount < 0);
    if (below) throw new InputError(belowZero(below.ability, name, below.amount));
  }
  for (const { grants } of abilities.actions) if (grants) playable(grants);
  return abilities;
}

export class AbilityRules {
  private readonly entries: AbilityEntries;
  private readonly find: Finder;
  /** The abilities that others name, each of which has a bit. */
  private readonly flagged: string[] = [];
  private readonly compiled = new Map<string, UnitAbilities>();
  private readonly rolled = new Map<string, UnitAbilities>();

  constructor(
    private readonly context: Context,
    readonly played: boolean,
  ) {
    this.entries = context.system.abilities ?? {};
    checkNames(this.entries);
    this.find = finderOf(this.entries);
    for (const [name, { effects = [], includes = [] }] of Object.entries(this.entries)) {
      for (const other of includes) this.resolve(other, ['abilities', name, 'includes']);
      for (const [e, { cancels = [], versus = [] }] of effects.entries()) {
        const path = ['abilities', name, 'effects', e];
        for (const other of [...cancels, ...versus].map((text) => this.resolve(text, path)))
          if (!this.bitOf(other)) this.flagged.push(other);
        if (this.flagged.length > MOST_NAMED)
          throw new FieldError(path, `expected at most ${MOST_NAMED} abilities to be named in cancels and versus.`);
      }
    }
    // A fault in an ability should be found now, not when a unit first has it.
    for (const [ability, { n = 1 }] of Object.entries(this.entries)) {
      this.effectsOf(ability, n);
      this.actionOf(ability, n);
    }
  }

  /** What a unit's `special` comes to. Rules that the system does not know come to nothing. */
  of(special = ''): UnitAbilities {
    const known = this.compiled.get(special);
    if (known) return known;
    const abilities = this.compile(special);
    this.compiled.set(special, abilities);
    return abilities;
  }

  /** The same, where its `rolls` show these. */
  showing(special: string, shown: readonly number[]): UnitAbilities {
    const key = `${shown} ${special}`;
    if (this.rolled.size > MOST_KEPT) this.rolled.clear();
    if (!this.rolled.has(key)) this.rolled.set(key, this.compile(special, shown));
    return this.rolled.get(key) as UnitAbilities;
  }

  private compile(special: string, shown?: readonly number[]): UnitAbilities {
    const core = Object.keys(this.entries).filter((ability) => this.entries[ability].everyone);
    const read = this.played ? readSpecial(special, this.find) : [];
    const own = rollsBrackets(this.context.system.battle.rules) ? withDiceRolled(read, this.entries, shown) : read;
    try {
      return playable(this.combine([...own, ...core.map((ability) => ({ ability }))]));
    } catch (error) {
      // Every ability has compiled with its usual number, so the fault is in this unit's.
      if (error instanceof FieldError) throw new InputError(`A unit has ${quote(special)}, but then ${error.message}`);
      throw error;
    }
  }

  /** One ability by itself, which a scenario gives whether or not units' own are played. */
  named(ability: string): UnitAbilities | undefined {
    return Object.hasOwn(this.entries, ability) ? playable(this.combine([{ ability }])) : undefined;
  }

  private resolve(name: string, path: Path): string {
    const found = this.find(name);
    if (found) return found;
    throw new FieldError(path, unknown('ability', name, Object.keys(this.entries)));
  }

  private bitOf(ability: string): number {
    return this.flagged.includes(ability) ? 1 << this.flagged.indexOf(ability) : 0;
  }

  /** An expression of the parameters and `n`. */
  private figure(expression: Expression, n: number, path: Path, least = -LARGEST): number {
    const names = this.context.names([]);
    const find = (name: string) => (name === 'n' ? constant(n) : names.find(name));
    const value = fixedValue(compileExpression(expression, { ...names, find }, path));
    if (value === undefined) throw new FieldError(path, 'found a roll, expected only parameters and n.');
    return this.context.number(value, path, least, LARGEST);
  }

  /** With those that they include, and that those do. */
  private withIncluded(given: readonly Partial<Special>[]): Partial<Special>[] {
    const all = [...given];
    for (const { ability } of all) {
      for (const name of ability === undefined ? [] : (this.entries[ability].includes ?? []))
        if (!all.some((one) => one.ability === this.find(name))) all.push({ ability: this.find(name) });
    }
    return all;
  }

  private combine(written: readonly Partial<Special>[]): UnitAbilities {
    const specials = this.withIncluded(written);
    const names: string[] = [];
    const effects = Array.from({ length: PART_COUNT }, (): Effect[] => []);
    const actions: Action[] = [];
    const [all, given]: string[][] = [[], []];
    for (const special of specials) {
      const { ability } = special;
      const same = specials.filter((other) => other.ability === ability);
      if (ability === undefined || bestOf(special, same, this.entries) !== special) continue;
      const n = special.shows ?? special.n ?? this.entries[ability].n ?? 1;
      const again = names.includes(ability);
      const byWeapon = rulesByWeapon(same, specials, this.entries);
      const isByWeapon = (part: number): boolean =>
        byWeapon.some(({ kind }) => !IN_ATTACK.has(part) || (special.only && kind === WHEN[special.only]));
      const parts = effectsWith(special.spread, n, (shows) => this.effectsOf(ability, shows))
        .filter(([part, effect]) => (!again || IN_ATTACK.has(part)) && !(isWeapons(part, effect) && isByWeapon(part)))
        .map(([part, effect]) => [part, narrowed(part, effect, special, same)] as const);
      for (const [part, effect] of parts) effects[part].push(effect);
      if (again) continue;
      for (const [part, effect] of byWeapon.flatMap((one) => this.weaponEffects(ability, one)))
        effects[part].push(effect);
      names.push(ability);
      all.push(`${ability} (${n})`);
      if (parts.some(([, { aura, onEnemies }]) => aura > 0 && !onEnemies)) given.push(`${ability} (${n})`);
      const action = this.actionOf(ability, n, special.spread);
      if (action && action.does in PLAYED[this.context.system.battle.rules].actions) actions.push(action);
    }
    const bits = names.reduce((sum, name) => sum | this.bitOf(name), 0);
    const auraParts = [...effects.keys()].filter((part) => effects[part].some(({ aura }) => aura > 0));
    const auras = auraParts.flatMap((part) => effects[part]);
    const range = Math.max(0, ...auras.map(({ aura, onEnemies }) => (onEnemies ? 0 : aura)));
    return {
      names,
      special: all.join(', '),
      bits,
      effects,
      actions,
      parts: [...effects.keys()].filter((part) => effects[part].length > 0),
      auraParts,
      longestAura: Math.max(0, ...auras.map(({ aura }) => aura)),
      aura: range > 0 ? { range, special: given.join(', ') } : undefined,
      rolls: specials.flatMap(({ spread }) => spread ?? []),
    };
  }

  private weaponEffects(ability: string, { rule, kind, when, unless }: WeaponRule): [part: number, effect: Effect][] {
    const n = rule.shows ?? rule.n ?? this.entries[ability].n ?? 1;
    return effectsWith(rule.spread, n, (shows) => this.effectsOf(ability, shows))
      .filter(([part, effect]) => isWeapons(part, effect))
      .map(([part, effect]) => [
        part,
        { ...effect, when: effect.when | when | (IN_ATTACK.has(part) ? kind : 0), unless: effect.unless | unless },
      ]);
  }

  private effectsOf(ability: string, n: number): [part: number, effect: Effect][] {
    return (this.entries[ability].effects ?? []).flatMap((entry, e) => {
      const path = ['abilities', ability, 'effects', e];
      const [when, unless] = [entry.when, entry.unless].map((list = []) =>
        list.reduce((bits, name) => bits | WHEN[name], 0),
      );
      const both = entry.when?.find((name) => entry.unless?.includes(name));
      if (both) throw new FieldError(path, `found "${both}" under both when and unless, so this could never apply.`);
      const aura = this.figure(entry.aura ?? 0, n, [...path, 'aura'], 0);
      const beyond = entry.beyond === undefined ? -1 : this.figure(entry.beyond, n, [...path, 'beyond'], 0);
      const modifiers = (key: 'add' | 'against', parts: Record<string, number>): number[][] =>
        Object.entries(entry[key] ?? {}).map(([name, by = 0]) => [
          parts[name],
          this.figure(by, n, [...path, key, name]) || (TARGET_ROLLS.includes(name) ? Infinity : 0),
        ]);
      const amounts = [
        ...modifiers('add', ADD),
        ...modifiers('against', AGAINST),
        ...(entry.reroll ?? []).map((name) => [REROLL[name], 1]),
        ...(entry.may ?? []).map((name) => [MAY[name], 1]),
        ...(entry.may_not ?? []).map((name) => [MAY[name], -1]),
        ...(entry.cancels ?? []).map((name) => [CANCELS, this.bitOf(this.resolve(name, path))]),
      ];
      if (amounts.length === 0)
        throw new FieldError(
          path,
          'found an effect that does nothing, expected add, against, reroll, may, may_not or cancels.',
        );
      const versus = (entry.versus ?? []).reduce((bits, name) => bits | this.bitOf(this.resolve(name, path)), 0);
      const [bit, onEnemies] = [this.bitOf(ability), entry.affects === 'enemies'];
      if (onEnemies && entry.aura === undefined) throw new FieldError(path, 'found no aura, which `affects` needs.');
      return amounts.map(([part, amount]): [number, Effect] => [
        part,
        { ability, bit, versus, amount, when, unless, beyond, aura, onEnemies, luck: undefined },
      ]);
    });
  }

  private actionOf(ability: string, n: number, spread?: Spread): Action | undefined {
    const { action } = this.entries[ability];
    if (!action) return undefined;
    const path = ['abilities', ability, 'action'];
    const figure = (key: 'range' | 'dice' | 'needs' | 'power' | 'blast' | 'cost' | 'uses', absent: number): number =>
      this.figure(action[key] ?? absent, n, [...path, key], 0);
    checkAction(action, path);
    const granted = action.grants === undefined ? undefined : this.resolve(action.grants, [...path, 'grants']);
    if (this.withIncluded([{ ability: granted }]).some((one) => one.ability && this.entries[one.ability].action))
      throw new FieldError(
        [...path, 'grants'],
        `found "${granted}", expected an ability that has no action, and includes none that has.`,
      );
    const dice = spread && mapped(spread, (shows) => Math.floor(this.figure(action.dice ?? 0, shows, path, 0)));
    return {
      ability,
      does: action.does,
      target: action.target ?? USUAL_TARGET[action.does],
      only: action.only === undefined ? undefined : this.resolve(action.only, [...path, 'only']),
      range: figure('range', 0),
      dice: Math.floor(figure('dice', 0)),
      rolledDice: dice?.variance ? dice : undefined,
      needs: figure('needs', 4),
      power: figure('power', 0),
      grants: granted === undefined ? undefined : this.combine([{ ability: granted, n }]),
      blast: figure('blast', 0),
      knocksDown: action.knocks_down ?? false,
      toHit: Boolean(action.to_hit) && playsKey(this.context.system.battle.rules, action.does, 'to_hit'),
      cost: playsKey(this.context.system.battle.rules, action.does, 'cost') ? Math.ceil(figure('cost', 0)) : 0,
      lasts: action.lasts ?? 'turn',
      uses: action.uses === undefined ? Infinity : figure('uses', 0),
    };
  }
}
