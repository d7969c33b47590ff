// One scenario's part of a report: its scores, where the pieces end, its zones, and a typical game.

import { keysFrom } from '../../base/random/stream.js';
import { RecordScorer } from '../../game/record/judge.js';
import type { Layout, Site } from '../../game/scoring/layout.js';
import { ZONE_COUNTS } from '../../game/scoring/scorer.js';
import { standingTerrain } from '../../game/table/fixed.js';
import { BY_CHANCE } from '../../game/table/picks.js';
import { ScenarioSetup } from '../../game/table/set-up.js';
import type { Rules } from '../../rules/scenario/rules.js';
import { BOTH, NOBODY, other, SIDES, type Winner } from '../../rules/scenario/vocabulary.js';
import { Engine } from '../../sim/play/engine.js';
import { gridOf, Sketch } from '../../sim/play/sketch.js';
import { awardRows, paidRate, ZONE_RATES, type ZoneRate, zoneRate } from '../../sim/stats/summary.js';
import { alternates } from '../../sim/study/judged-share.js';
import type { Lab, Trial } from '../../sim/study/lab.js';
import { escapeText, tag } from '../markup.js';
import type { MarginChart, Section, Table } from '../report.js';
import { framed } from '../svg/picture.js';
import { Canvas, label, SIDE_COLOURS, terrainLayer, terrainNames } from '../svg/table-layers.js';
import { zoneLayers } from '../svg/zone-layers.js';
import { possessive, withVerb } from '../text/agreement.js';
import { isForEffectOnly } from '../text/awards.js';
import { amount, figureOf, percent, plural } from '../text/figures.js';
import { explainedTable } from '../text/ranges.js';
import { sideLabel, sideName, sideTitle } from '../text/side-name.js';
import { replayOf } from './replay.js';

export function marginChart({ evidence, games, rules }: Trial): MarginChart {
  const shares = new Map<number, number>();
  for (const cell of evidence.cells) {
    const lead =
      rules.hasSides && cell.first === 1 ? cell.secondPoints - cell.firstPoints : cell.firstPoints - cell.secondPoints;
    const margin = lead / 100;
    shares.set(margin, (shares.get(margin) ?? 0) + cell.games / games);
  }
  return {
    kind: 'margins',
    ...(rules.hasSides && { names: BOTH.map((side) => sideTitle(rules, side)) }),
    bars: [...shares].map(([margin, share]) => ({ margin, share })).sort((p, q) => p.margin - q.margin),
  };
}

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
  return `Where pieces end${when}: discs are ${possessive(a)} and rings ${possessive(b)}, and the larger, the more often. A zone says how often each side has it.`;
}

export function heatLayers(canvas: Canvas, layout: Layout, sketch: Sketch): string[] {
  const names = BOTH.map((side) => sideLabel(canvas.rules, side));
  const holders = (site: Site, side: Winner): string[] | undefined => {
    const [first, second, tied, empty] = sketch.zones.subarray(site.group * ZONE_COUNTS.length);
    const [a, b] = layout.first === 0 ? [first, second] : [second, first];
    const all = a + b + tied + empty;
    // A set's figures are for all of its markers together.
    const shared = site.zone.kind === 'placed' && site.zone.at?.length !== 1;
    if (site.group < 0 || all === 0 || shared) return undefined;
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
      `${names[0]} ${share(a)} · ${names[1]} ${share(b)}`,
      ...(tied >= all / 200 ? [`contested ${share(tied)}`] : []),
    ];
  };
  // Drawn terrain, markers and elements lie elsewhere in each game, so they are left out.
  const terrain = standingTerrain(canvas.rules.table);
  const { outlines, labels } = zoneLayers(canvas, layout, {
    only: ({ zone }) => zone.kind === 'fixed' || (zone.kind === 'placed' && zone.at !== undefined),
    caption: holders,
    avoid: terrainNames(canvas, terrain),
  });
  return [terrainLayer(canvas, terrain), heatLayer(canvas, sketch), outlines, labels, heatKey(canvas)];
}

/** The first game's zones, which are found without playing it. */
function heatPicture({ rules }: Trial, seed: string, sketch: Sketch): string {
  const { layout } = new ScenarioSetup(rules, keysFrom(seed).setup).setUp(
    0,
    rules.firstTurn ?? 0,
    [],
    [BY_CHANCE, BY_CHANCE],
  );
  const canvas = new Canvas(rules, 560);
  const picture = framed(canvas, layout, heatCaption(rules), heatLayers(canvas, layout, sketch), false);
  return tag('figcaption', {}, escapeText(heatCaption(rules))) + picture;
}

const ZONE_HEADINGS = {
  first_hold_rate: 'First holds',
  second_hold_rate: 'Second holds',
  tied_rate: 'Contested',
  empty_rate: 'Empty',
  decisive_rate: 'Decides the game',
};

export function zoneTable({ tally, rules }: Trial, rates: readonly ZoneRate[] = ZONE_RATES): Table {
  const rows = rules.groups.map((zone, group) => [
    zone,
    ...rates.map((name) => zoneRate(tally, group, name)).map((figure) => (figure ? percent(figure) : '')),
  ]);
  const { firstTurn: first } = rules;
  const headings = {
    ...ZONE_HEADINGS,
    ...(first !== undefined && {
      first_hold_rate: withVerb(sideTitle(rules, first), 'holds'),
      second_hold_rate: withVerb(sideTitle(rules, other(first)), 'holds'),
    }),
  };
  return explainedTable([['Zone', ...rates.map((name) => headings[name])], ...rows]);
}

/** None, if no award was counted. */
export function awardTables({ tally, rules }: Trial): Table[] {
  const rows = awardRows(tally, rules).flatMap((row, k) => {
    const paid = paidRate(tally, rules.awards[k]);
    return paid && !isForEffectOnly(rules.awards[k])
      ? [[row.award, percent(paid), amount(figureOf(row, 'points_mean'))]]
      : [];
  });
  return rows.length > 0 ? [explainedTable([['Award', 'Games it pays in', 'Points a game'], ...rows])] : [];
}

/** In characters. A usual game's is a tenth of this, or less. */
const LONGEST_REPLAY = 3_000_000;

/** A game's replay as a report has it, or else word that it was too long. */
export function foldedReplay(judge: RecordScorer, longest = LONGEST_REPLAY): string {
  const { title, markup } = replayOf(judge);
  if (markup.length <= longest) return tag('summary', {}, escapeText(`Replay a typical game. ${title}`)) + markup;
  const { pieces, game } = judge.record;
  const why = `With ${plural(pieces.length, 'piece')}, it would add ${(markup.length / 1e6).toFixed(1)} MB to this page.`;
  const how = `To see it, give "evenground show" the same scenario, seed and settings, with --game ${game} --format html.`;
  return (
    tag('summary', {}, escapeText(`A typical game's replay is left out. ${title}`)) +
    tag('p', { class: 'prose' }, escapeText(`${why} ${how}`))
  );
}

/** The trial must have been sketched. */
export function scenarioSection(lab: Lab, trial: Trial, title = trial.rules.name): Section {
  const { rules, arm } = trial;
  const sketch = new Sketch(rules, trial.tally.sketch);
  const plan = { ...lab.planOf([trial]), arms: [arm] };
  const game = sketch.typicalGame(trial.estimate('spread_p50')?.value ?? 0);
  return {
    title,
    pictures: [() => heatPicture(trial, lab.job.seed, sketch)],
    charts: [{ title: 'Final margin, as a share of games', chart: marginChart(trial) }],
    tables: [...(trial.rules.groups.length > 0 ? [zoneTable(trial)] : []), ...awardTables(trial)],
    replayed: () => ({ plan, game }),
    replay: (trace = new Engine(plan).trace(0, game)) =>
      foldedReplay(new RecordScorer(rules, { format: 1, scenario: rules.id, game, ...trace })),
  };
}
