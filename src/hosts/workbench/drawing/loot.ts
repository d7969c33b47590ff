// Who may carry a token, and what it pays by where it is carried.
import { own } from '../../../base/input/error.js';
import type { Expression } from '../../../rules/scenario/expression.js';
import type { AwardEntry, ScenarioFile, WorthEntry, ZoneEntry } from '../../../rules/scenario/schema.js';
import type { PlayerName } from '../../../rules/scenario/vocabulary.js';
import { copyOf, type Draft, freeName, namesIn } from './draft.js';
import { awardFor, keyFor, worthsOf } from './scoring.js';
import { changeWorths } from './worths.js';

const ENEMY_HALF: ZoneEntry = { box: { x: [0, 'width'], y: ['depth / 2', 'depth'] }, seen_from: 'each' };

const isEnemyHalf = ({ box, seen_from, without, exists }: ZoneEntry = {}): boolean =>
  JSON.stringify({ box, seen_from, without, exists }) === JSON.stringify(ENEMY_HALF);

/** The name of the zone that is the enemy half, or the name that it would be given. */
export function enemyHalfIn(file: ScenarioFile): string {
  const { zones = {} } = file;
  return Object.keys(zones).find((name) => isEnemyHalf(zones[name])) ?? freeName('enemy half', namesIn(file), ' ');
}

/** A token's worth once it is carried into its award's zone, and anywhere else. */
export type CarriedWorths = Record<'there' | 'elsewhere', Expression>;

/** Undefined if the worth is not of that simple kind. */
export function carriedWorths(worth: WorthEntry): CarriedWorths | undefined {
  const [, there, elsewhere = '0'] =
    /^if\(carrier_in, *([\w.]+), *([\w.]+)\)$/.exec(String(worth)) ??
    /^([\w.]+) \* carrier_in$/.exec(String(worth)) ??
    [];
  const read = (part: string): Expression => (Number.isNaN(Number(part)) ? part : Number(part));
  return there === undefined ? undefined : { there: read(there), elsewhere: read(elsewhere) };
}

const asWorth = ({ there, elsewhere }: CarriedWorths): string => `if(carrier_in, ${there}, ${elsewhere})`;

function worthIn(file: ScenarioFile, award: AwardEntry, token: string): WorthEntry {
  return worthsOf(file, award)[keyFor(file, award, token) as string];
}

export function setCarriedWorth(
  draft: Draft,
  token: string,
  index: number,
  where: keyof CarriedWorths,
  value: number,
): void {
  const worths = carriedWorths(worthIn(draft.file, draft.file.scoring[index], token)) as CarriedWorths;
  const written = draft.figure(token, where === 'there' ? 'delivered_vp' : 'vp', worths[where], value);
  if (written !== worths[where]) changeWorths(draft, token, index, () => asWorth({ ...worths, [where]: written }));
}

export const destinationsIn = ({ scoring }: ScenarioFile): string[] =>
  scoring.flatMap((award) => award.carried_into ?? []);

/** Of these zones, the enemy half goes once nothing names it. */
export function dropIdleHalves({ file }: Draft, zones: readonly string[]): void {
  const readers = JSON.stringify([file.scoring, file.tiebreaks, file.sets, file.reserves]);
  for (const name of zones)
    if (isEnemyHalf(own(file.zones, name)) && !readers.includes(JSON.stringify(name))) delete file.zones?.[name];
}

function payAnywhere(draft: Draft, award: AwardEntry): void {
  for (const key of ['carried_into', 'in', 'within'] as const) delete award[key];
  const worths = worthsOf(draft.file, award);
  for (const [token, worth] of Object.entries(worths)) {
    const carried = carriedWorths(worth);
    if (carried) worths[token] = carried.elsewhere || carried.there;
  }
  draft.forgetTopScore();
}

/** For a zone that is deleted. */
export function dropDestination(draft: Draft, zone: string): void {
  for (const award of draft.file.scoring) if (award.carried_into === zone) payAnywhere(draft, award);
}

/** Has a token pay `points` in a zone, unless its worth already goes by that. With no `zone`, it pays the same anywhere. */
export function setDestination(
  draft: Draft,
  token: string,
  index: number,
  zone: string | undefined,
  points: number,
): void {
  const { file } = draft;
  const before = destinationsIn(file);
  const award = awardFor(draft, token, index);
  if (zone === undefined) payAnywhere(draft, award);
  else {
    if (!own(file.zones, zone)) file.zones = { ...file.zones, [zone]: copyOf(ENEMY_HALF) };
    award.carried_into = zone;
    const elsewhere = worthIn(file, award, token);
    if (typeof elsewhere !== 'object' && !/\bcarrier_in\b/.test(String(elsewhere))) {
      const there = draft.declare(token, 'delivered_vp', points);
      changeWorths(draft, token, file.scoring.indexOf(award), () => asWorth({ there, elsewhere }));
    }
  }
  dropIdleHalves(draft, before);
}

/** With no `side`, either may carry it. */
export function setCarrier(draft: Draft, name: string, side?: PlayerName): void {
  const { tokens, setup = [] } = draft.file;
  const token = own(tokens, name) ?? {};
  token.only = side;
  // Tokens with fixed places have nobody to hand them out, unless they are one side's.
  if (!side && !setup.some((step) => 'place' in step && step.place === name && !step.at)) delete token.given;
  draft.forgetTopScore();
}
