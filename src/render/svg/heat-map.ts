// The table as many games leave it: where the pieces end, and who holds each zone.
import { keysFrom } from '../../base/random/stream.js';
import type { Layout, Site } from '../../game/scoring/layout.js';
import { ZONE_COUNTS } from '../../game/scoring/scorer.js';
import { standingTerrain } from '../../game/table/fixed.js';
import { BY_CHANCE } from '../../game/table/picks.js';
import { ScenarioSetup } from '../../game/table/set-up.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { BOTH, NOBODY, SIDES, type Side, TURN_ORDER, type Winner } from '../../rules/scenario/vocabulary.js';
import { gridOf, type Sketch } from '../../sim/play/sketch.js';
import { alternates } from '../../sim/study/judged-share.js';
import { tag } from '../markup.js';
import { possessive, withVerb } from '../text/agreement.js';
import { sideLabel, sideName } from '../text/side-name.js';
import { framed } from './picture.js';
import { Canvas, label, SIDE_COLOURS, terrainLayer, terrainNames } from './table-layers.js';
import { zoneLayers } from './zone-layers.js';

const HEAT_STYLES = [
  { fill: SIDE_COLOURS[0], 'fill-opacity': 0.4 },
  { fill: SIDE_COLOURS[1], 'fill-opacity': 0.08, stroke: SIDE_COLOURS[1], 'stroke-opacity': 0.6, 'stroke-width': 1.5 },
];

/** Under the table: side a's marks on the left, and side b's on the right. */
function heatKey(canvas: Canvas): string {
  const y = canvas.height + 30;
  // On a narrow table the words would run into the edge's name.
  const worded = canvas.width >= 450;
  return BOTH.map((side) => {
    const x = side === 0 ? 0 : canvas.width - (worded ? 150 : 58);
    const word = (text: string, at: number): string =>
      label(text, x + at, y + 4, { 'text-anchor': 'start', stroke: 'none' });
    const marks = [3, 5, 8].map((r, k) => tag('circle', { cx: x + (worded ? 66 : 16) + 16 * k, cy: y, r })).join('');
    const words = worded ? word(`${SIDES[side]}: seldom`, 0) + word('often', 112) : word(SIDES[side], 0);
    return words + tag('g', HEAT_STYLES[side], marks);
  }).join('');
}

/** A disc for each side in each cell, its area by how often a piece ends there. Side b's are rings, to tell them apart in print. */
function heatLayer(canvas: Canvas, { heat }: Sketch): string {
  const { cell, columns } = gridOf(canvas.rules.table);
  const most = Math.max(1, ...heat);
  const marks = [0, 1].map((side) =>
    Array.from({ length: heat.length / 2 }, (_, k) => {
      const r = 0.42 * canvas.x(cell) * Math.sqrt(heat[2 * k + side] / most);
      const [cx, cy] = [canvas.x(((k % columns) + 0.5) * cell), canvas.y((Math.floor(k / columns) + 0.5) * cell)];
      return r < 1.2 ? '' : tag('circle', { cx, cy, r });
    }).join(''),
  );
  return marks.map((discs, side) => tag('g', HEAT_STYLES[side], discs)).join('');
}

export function heatCaption(rules: Rules): string {
  const [a, b] = BOTH.map((side) => (rules.sides[side].name ? sideName(rules, side) : SIDES[side]));
  const when = alternates(rules) ? ` when ${withVerb(sideName(rules, 0), 'goes')} first` : '';
  return `Where pieces end${when}: discs are ${possessive(a)} and rings ${possessive(b)}, and the larger, the more often. A zone says how often each side has it, and has the colour of a side that has it clearly more.`;
}

/** A zone has a side's colour if that side has it so much more often than the other. */
const CLEARLY_MORE = 0.1;

export function heatLayers(canvas: Canvas, layout: Layout, sketch: Sketch): string[] {
  const names = BOTH.map((side) => sideLabel(canvas.rules, side));
  const players = canvas.rules.hasSides ? names : BOTH.map((side) => TURN_ORDER[Number(side !== layout.first)]);
  const looksAt = (site: Site): Record<'a' | 'b' | 'tied' | 'all', number> | undefined => {
    const [first, second, tied, empty] = sketch.zones.subarray(site.group * ZONE_COUNTS.length);
    const [a, b] = layout.first === 0 ? [first, second] : [second, first];
    const all = a + b + tied + empty;
    // A set's figures are for all of its markers together.
    const shared = site.zone.kind === 'placed' && site.zone.at?.length !== 1;
    return site.group < 0 || all === 0 || shared ? undefined : { a, b, tied, all };
  };
  const tint = (site: Site): Side | undefined => {
    const looks = looksAt(site);
    return looks && Math.abs(looks.a - looks.b) >= CLEARLY_MORE * looks.all
      ? (Number(looks.b > looks.a) as Side)
      : undefined;
  };
  const holders = (site: Site, side: Winner): string[] | undefined => {
    const looks = looksAt(site);
    if (!looks) return undefined;
    const { a, b, tied, all } = looks;
    const share = (held: number): string => `${Math.round((100 * held) / all)}%`;
    const objectives = layout.awards.flatMap((bound) => bound.objectives).filter((one) => one.site === site);
    const apart = objectives.filter(({ ownCopyOf }) => ownCopyOf !== undefined).length;
    // Where each copy is judged by itself, half of the looks are at this one.
    if (side !== NOBODY && apart > 0)
      return apart < objectives.length
        ? undefined
        : [`${withVerb(names[side], 'holds')} it: ${share(2 * [a, b][side])}`];
    if (side !== NOBODY) return [`${withVerb(names[side], 'does')} better: ${share([a, b][side])}`];
    return [
      `${players[0]} ${share(a)} · ${players[1]} ${share(b)}`,
      ...(tied >= all / 200 ? [`contested ${share(tied)}`] : []),
    ];
  };
  // Drawn terrain, markers and elements lie elsewhere in each game, so they are left out.
  const terrain = standingTerrain(canvas.rules.table);
  const { outlines, labels } = zoneLayers(canvas, layout, {
    only: ({ zone }) => zone.kind === 'fixed' || (zone.kind === 'placed' && zone.at !== undefined),
    caption: holders,
    tint,
    avoid: terrainNames(canvas, terrain),
  });
  return [terrainLayer(canvas, terrain), heatLayer(canvas, sketch), outlines, labels, heatKey(canvas)];
}

/** The first game's zones, which are found without playing it. */
export function heatPicture(rules: Rules, seed: string, sketch: Sketch): string {
  const { layout } = new ScenarioSetup(rules, keysFrom(seed).setup).setUp(
    0,
    rules.firstTurn ?? 0,
    [],
    [BY_CHANCE, BY_CHANCE],
  );
  const canvas = new Canvas(rules, 560);
  return framed(canvas, layout, heatCaption(rules), heatLayers(canvas, layout, sketch), false);
}
