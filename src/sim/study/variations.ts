// The other assumptions under which an audit plays a scenario.
import { InputError } from '../../base/input/error.js';
import type { Param, Settings } from '../../rules/scenario/params.js';
import type { Ruling } from '../../rules/scenario/schema.js';
import { type Arm, type Plan, rulesOf, scenarioOf } from '../plan/plan.js';
import { TRIAL_GAMES } from '../plan/prepare.js';
import { Engine } from '../play/engine.js';
import { settingsText, withSettings } from './grid.js';
import type { Lab, Trial } from './lab.js';

export interface Variation {
  kind: 'baseline' | 'bots' | 'armies' | 'terrain' | 'ruling';
  /** As audit.csv has it. */
  name: string;
  /** The parameters that it changes, if that is what it does. */
  settings?: Settings;
  apply(arm: Arm): Arm;
  /** Its share of the job's games. */
  effort: number;
}

/** `sharp` takes tens of times as long. */
const SHARP_EFFORT = 0.1;

/** A flag is flipped and each other choice taken. A number is moved only where it is the scenario's own guess. */
function alternativesTo({ name, type, value, choices, max = Infinity }: Param, numbers: boolean): Settings[] {
  if (type === 'flag') return [{ [name]: !value }];
  if (choices) return choices.filter((choice) => choice !== value).map((choice) => ({ [name]: choice }));
  if (!numbers || typeof value !== 'number' || value < 1) return [];
  const step = Math.max(1, Math.round(value / 4));
  return [{ [name]: value + step <= max ? value + step : value - step }];
}

function settingsFor(rulings: readonly Ruling[], params: readonly Param[], numbers: boolean): Settings[] {
  return rulings.flatMap(({ try: given, params: names = [] }) => {
    if (given) return given;
    // A ruling's first parameter is the one that it turns on.
    return params.filter(({ name }) => name === names[0]).flatMap((param) => alternativesTo(param, numbers));
  });
}

/** Those that apply to all of the arms, and change nothing that the arms set or differ in. */
export function variationsOf(plan: Plan, arms: readonly Arm[]): Variation[] {
  const [arm] = arms;
  const { file, system } = scenarioOf(plan, arm);
  const { params } = rulesOf(plan, arm);
  const fits = (settings: Settings): boolean => {
    const names = Object.keys(settings);
    const valuesIn = (one: Arm): string =>
      JSON.stringify(
        rulesOf(plan, one)
          .params.filter(({ name }) => names.includes(name))
          .map(({ value }) => value),
      );
    try {
      const before = arms.map(valuesIn);
      const free =
        arms.every((one) => names.every((name) => !Object.hasOwn(one.settings, name))) &&
        before.every((values) => values === before[0]);
      return free && arms.every((one) => valuesIn(withSettings(one, settings)) !== before[0]);
    } catch (error) {
      if (error instanceof InputError) return false;
      throw error;
    }
  };
  const setting =
    (kind: Variation['kind']) =>
    (settings: Settings): Variation => ({
      kind,
      name: settingsText(settings),
      settings,
      apply: (one) => withSettings(one, settings),
      effort: 1,
    });
  const rulings = [
    ...settingsFor(file.rulings ?? [], params, true),
    ...settingsFor(system.rulings ?? [], params, false),
  ];
  const bots = arm.bots
    ? (['steady', 'sharp', 'brawler', 'rush'] as const).filter((bot) => arm.bots?.some((own) => own !== bot))
    : [];
  const oneSystem = arms.every(({ scenario }) => scenario.system === system.id);
  return [
    { kind: 'baseline', name: 'as given', apply: (one) => one, effort: 1 },
    ...bots.map(
      (bot): Variation => ({
        kind: 'bots',
        name: `${bot} bots`,
        apply: (one) => ({ ...one, bots: [bot, bot] }),
        effort: bot === 'sharp' ? SHARP_EFFORT : 1,
      }),
    ),
    ...Object.keys(oneSystem ? system.armies.styles : {}).map(
      (style): Variation => ({
        kind: 'armies',
        name: `${style} armies`,
        apply: (one) => ({ ...one, armies: [{ style }, { style }] }),
        effort: 1,
      }),
    ),
    ...(system.terrain.try ?? []).filter(fits).map(setting('terrain')),
    ...[...new Map(rulings.map((settings) => [settingsText(settings), settings])).values()]
      .filter(fits)
      .map(setting('ruling')),
  ];
}

/** Whether the user has settled what a variation would change. Two different bots are the rivals in question. */
export function isFixed({ kind }: Variation, { armies, bots, layout }: Arm): boolean {
  if (kind === 'armies') return armies.some(({ units, style }) => units ?? style);
  if (kind === 'bots') return bots?.[0] !== bots?.[1];
  return kind === 'terrain' && layout !== undefined;
}

/**
 * Whether two trials played the same games. A battle's counts show that, down to each side's losses. Scattered games have
 * only scores, which may agree where the pieces did not, so some of their tables are compared too.
 */
export function playedAlike(lab: Lab, one: Trial, another: Trial): boolean {
  const counts = ({ tally: { cells, zones, measures } }: Trial): unknown => [
    cells,
    zones,
    Object.entries(measures).sort(),
  ];
  const tables = (trial: Trial): unknown => {
    const engine = new Engine(lab.planOf([trial]));
    const traces = engine.arms.flatMap((_, arm) =>
      Array.from({ length: TRIAL_GAMES }, (_, game) => engine.trace(arm, game)),
    );
    return traces.map(({ setup, terrain, pieces }) => [setup, terrain, pieces]);
  };
  const parts = one.arm.bots ? [counts] : [counts, tables];
  return parts.every((part) => JSON.stringify(part(one)) === JSON.stringify(part(another)));
}
