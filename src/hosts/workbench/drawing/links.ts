// The parameters that a zone shares with others, such as its twins.
import { own } from '../../../base/input/error.js';
import type { AwardEntry, ScenarioFile } from '../../../rules/scenario/schema.js';
import { type Draft, namesIn } from './draft.js';
import { reading, relabelParams } from './names.js';
import { kindOf, PARAMS, prefixOf } from './params.js';
import { awardFor, firstRoundOf, isJoint, paramsIn, scoringsOf, worthsOf } from './scoring.js';

/** The keys of an award that may hold one of a zone's figures, apart from its worth and its first round. */
const AWARD_FIGURES = ['within', 'in', 'by', 'contested_by', 'at_least', 'at_most', 'distance'] as const;
const STEP_FIGURES = ['count', 'at', 'apart', 'edge_gap', 'area'] as const;

const stepOf = ({ setup = [] }: ScenarioFile, zone: string): Record<string, unknown> | undefined =>
  setup.find((step) => 'place' in step && step.place === zone);

const figuresOf = (award: AwardEntry): unknown[] => [
  ...AWARD_FIGURES.map((key) => award[key]),
  firstRoundOf(award).written,
];

/** An award that names a zone through a set, or judges it together with others, has the same figures for them all. */
const canLeave = (file: ScenarioFile, award: AwardEntry, zone: string): boolean =>
  Object.hasOwn(worthsOf(file, award), zone) && (!isJoint(award) || Object.keys(worthsOf(file, award)).length === 1);

/** The file's own parameters that a zone reads. With `separable`, only those of which it could have its own. */
function paramsOf(file: ScenarioFile, zone: string, separable = false): string[] {
  const awards = scoringsOf(file, zone).map(({ award }) => [
    own(worthsOf(file, award), zone),
    separable && !canLeave(file, award, zone) ? [] : figuresOf(award),
  ]);
  const placing = STEP_FIGURES.map((key) => stepOf(file, zone)?.[key]);
  return paramsIn(file, [own(file.zones, zone), own(file.tokens, zone)?.within, placing, awards]);
}

/** The other zones that change along with this one. */
export function linkedTo({ file, system }: Pick<Draft, 'file' | 'system'>, zone: string): string[] {
  const mine = paramsOf(file, zone, true).filter((param) => !own(system.params, param));
  return namesIn(file).filter(
    (other) => other !== zone && !own(file.sets, other) && paramsOf(file, other).some((param) => mine.includes(param)),
  );
}

/** The parameters that are named for a zone, but that another reads too, are named for that other instead. */
export function passOnParams(draft: Draft, zone: string): void {
  for (const other of linkedTo(draft, zone)) relabelParams(draft, zone, other, paramsOf(draft.file, other));
}

function copyParam(draft: Draft, zone: string, param: string): string {
  const written = own(draft.file.params, param) ?? 0;
  const entry = typeof written === 'object' ? written : { default: written };
  const kind = draft.names.map((owner) => kindOf(entry, owner)).find(Boolean);
  const about = kind ? PARAMS[kind].about(zone) : `${entry.about ?? param} (${zone})`;
  return draft.declareAs((prefixOf(zone) + (kind ?? param)).slice(0, 60), { ...entry, about });
}

/** Gives a zone its own copy of each parameter that it shares with another. */
export function unlinkZone(draft: Draft, zone: string): void {
  passOnParams(draft, zone);
  const { file, system } = draft;
  const theirs = linkedTo(draft, zone).flatMap((other) => paramsOf(file, other));
  const copies = paramsOf(file, zone, true)
    .filter((param) => theirs.includes(param) && !own(system.params, param))
    .map((param) => [param, copyParam(draft, zone, param)]);
  const separate = (group: object | undefined, keys: readonly string[]): void => {
    const parts = Object(group);
    for (const key of keys.filter((one) => Object.hasOwn(parts, one)))
      for (const [shared, copy] of copies) parts[key] = reading(parts[key], shared, copy);
  };
  separate(file.zones, [zone]);
  separate(own(file.tokens, zone), ['within']);
  separate(stepOf(file, zone), STEP_FIGURES);
  // From the last, since an award that is split moves those after it.
  for (const { award, index } of scoringsOf(file, zone).reverse()) {
    separate(worthsOf(file, award), [zone]);
    const shares = paramsIn(file, figuresOf(award)).some((param) => theirs.includes(param));
    if (shares && canLeave(file, award, zone)) separate(awardFor(draft, zone, index), [...AWARD_FIGURES, 'if']);
  }
  draft.forgetTopScore();
}
