// The parameters that the tools declare. Each is named for its zone or its side, and labelled with that name.
import { own } from '../../../base/input/error.js';
import { possessive } from '../../../render/text/agreement.js';
import { capital } from '../../../render/text/figures.js';
import { sideName } from '../../../render/text/side-name.js';
import type { ParamEntry, ScenarioFile } from '../../../rules/scenario/schema.js';
import { type PlayerName, SIDES } from '../../../rules/scenario/vocabulary.js';

const WIDTH = { type: 'length', min: 1, max: 'width' } as const;
const DEPTH = { type: 'length', min: 1, max: 'depth' } as const;
const RADIUS = { type: 'length', min: 1, max: 'max(width, depth) / 2' } as const;
const POINTS = { type: 'whole', min: 0, max: 100 } as const;

export const PARAMS = {
  radius: { ...RADIUS, about: (zone) => `Radius of ${zone}` },
  width: { ...WIDTH, about: (zone) => `Width of ${zone}` },
  depth: { ...DEPTH, about: (zone) => `Depth of ${zone}` },
  scale: { type: 'number', min: 0.25, max: 4, about: (zone) => `Scale of ${zone}` },
  range: { type: 'length', min: 0.5, max: 24, about: (zone) => `Range of ${zone}` },
  count: { type: 'dice', min: 1, max: 30, about: (zone) => `How many of ${zone}` },
  apart: { ...RADIUS, min: 0, about: (zone) => `Gap from ${zone} to other markers` },
  edge_gap: { ...RADIUS, min: 0, max: 'min(width, depth) / 2', about: (zone) => `Gap from ${zone} to the edge` },
  x: { type: 'length', min: '-width / 2', max: 'width / 2', about: (zone) => `Sideways from the centre to ${zone}` },
  y: { type: 'length', min: '-depth / 2', max: 'depth / 2', about: (zone) => `From the centre line to ${zone}` },
  vp: { ...POINTS, about: (zone) => `Points for ${zone}` },
  delivered_vp: { ...POINTS, about: (zone) => `Points for delivering ${zone}` },
  army: { type: 'whole', about: (side) => `${capital(possessive(side))} army points` },
  holding_out: { ...POINTS, about: (side) => `${capital(possessive(side))} points for holding out` },
  reserves: { type: 'number', min: 0, max: 1, about: (side) => `Share of ${possessive(side)} army in reserve` },
  zone_width: { ...WIDTH, about: (side) => `Width of ${possessive(side)} deployment zone` },
  zone_depth: { ...DEPTH, about: (side) => `Depth of ${possessive(side)} deployment zone` },
  zone_radius: { ...RADIUS, about: (side) => `Radius of ${possessive(side)} deployment zone` },
} satisfies Record<string, Omit<ParamEntry, 'default' | 'about'> & { about(owner: string): string }>;
export type ParamKind = keyof typeof PARAMS;

/** A zone's name as the start of a parameter's. */
export function stemOf(zone: string): string {
  const words =
    zone
      .normalize('NFKD')
      .replace(/[\p{M}'’]/gu, '')
      .toLowerCase()
      .match(/[a-z0-9]+/g) ?? [];
  return (
    words
      .join('_')
      .slice(0, 40)
      .replace(/^(?=\d)/, 'zone_') || 'zone'
  );
}

export const prefixOf = (owner: string): string => `${stemOf(owner.replace(/^the /, ''))}_`;

/** Such as "the Attacker", "side b" or "the first player". With no player, it is "each side". */
export function playerWords({ sides }: ScenarioFile, player?: PlayerName): string {
  if (player !== 'a' && player !== 'b') return player ? `the ${player} player` : 'each side';
  const [a, b] = SIDES.map((side) => ({ name: sides?.[side]?.name, armyPoints: 0 }));
  return sideName({ sides: [a, b] }, player === 'a' ? 0 : 1);
}

/** What `completeLabels` adds. */
const LABEL_ENDING = /^(, to (side|the) .+?)?( \(\d+\))?$/;

/** Which of a zone's or a side's parameters this is, if it is labelled as one of them. */
export function kindOf(entry: unknown, owner: string): ParamKind | undefined {
  const { about = '' } = Object(entry) as ParamEntry;
  return (Object.keys(PARAMS) as ParamKind[]).find((kind) => {
    const label = PARAMS[kind].about(owner);
    return about.startsWith(label) && LABEL_ENDING.test(about.slice(label.length));
  });
}

/** The one side that a parameter pays for a zone whose worth differs by side. */
function sidePaid({ scoring }: ScenarioFile, zone: string, param: string): PlayerName | undefined {
  const worths = scoring.flatMap(({ hold, count }) => Object.entries(Object(own(Object(hold ?? count), zone))));
  return worths.find(([, worth]) => worth === param)?.[0] as PlayerName | undefined;
}

/** A slider is known by its label, so each says which side it pays, and no two are alike. */
export function completeLabels(file: ScenarioFile, owners: readonly string[]): void {
  const longestFirst = owners.toSorted((p, q) => q.length - p.length);
  const labels: string[] = [];
  for (const [param, entry] of Object.entries(file.params ?? {})) {
    const owner = longestFirst.find((one) => kindOf(entry, one));
    if (owner === undefined) continue;
    const side = sidePaid(file, owner, param);
    const label =
      PARAMS[kindOf(entry, owner) as ParamKind].about(owner) + (side ? `, to ${playerWords(file, side)}` : '');
    labels.push(label);
    const alike = labels.filter((one) => one === label).length;
    (entry as ParamEntry).about = alike > 1 ? `${label} (${alike})` : label;
  }
}
