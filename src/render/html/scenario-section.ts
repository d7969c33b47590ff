// One scenario's part of a report: its rules, its scores, where the pieces end, its zones, and a typical game.

import { RecordScorer } from '../../game/record/judge.js';
import { BOTH, other } from '../../rules/scenario/vocabulary.js';
import { scenarioOf } from '../../sim/plan/plan.js';
import { Engine } from '../../sim/play/engine.js';
import { Sketch } from '../../sim/play/sketch.js';
import { awardRows, paidRate, ZONE_RATES, type ZoneRate, zoneRate } from '../../sim/stats/summary.js';
import type { Lab, Trial } from '../../sim/study/lab.js';
import { escapeText, tag } from '../markup.js';
import type { MarginChart, Section, Table } from '../report.js';
import { plainRules } from '../rules/plain-rules.js';
import { heatCaption, heatPicture } from '../svg/heat-map.js';
import { withVerb } from '../text/agreement.js';
import { awardWords, isForEffectOnly } from '../text/awards.js';
import { amount, figureOf, percent, plural } from '../text/figures.js';
import { explainedTable } from '../text/ranges.js';
import { sideTitle } from '../text/side-name.js';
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

const ZONE_HEADINGS = {
  first_hold_rate: 'First holds',
  second_hold_rate: 'Second holds',
  tied_rate: 'Contested',
  empty_rate: 'Empty',
  decisive_rate: 'Decides the game',
};

function zoneHeadings({ rules }: Trial): typeof ZONE_HEADINGS {
  const { firstTurn: first } = rules;
  return {
    ...ZONE_HEADINGS,
    ...(first !== undefined && {
      first_hold_rate: withVerb(sideTitle(rules, first), 'holds'),
      second_hold_rate: withVerb(sideTitle(rules, other(first)), 'holds'),
    }),
  };
}

export function zoneTable(trial: Trial, rates: readonly ZoneRate[] = ZONE_RATES): Table {
  const { tally, rules } = trial;
  const rows = rules.groups.map((zone, group) => [
    zone,
    ...rates.map((name) => zoneRate(tally, group, name)).map((figure) => (figure ? percent(figure) : '')),
  ]);
  return explainedTable([['Zone', ...rates.map((name) => zoneHeadings(trial)[name])], ...rows]);
}

/** Side a's part comes first where that side always has the same turn, so that it has the same colour as on the map. */
function holderCharts(trial: Trial): NonNullable<Section['charts']> {
  const { tally, rules } = trial;
  const [first, second, tied, empty] = ZONE_RATES;
  const rates = [...(rules.firstTurn === 1 ? [second, first] : [first, second]), tied, empty];
  const rows = rules.groups
    .map((label, group) => ({ label, values: rates.map((name) => zoneRate(tally, group, name)?.value ?? 0) }))
    .filter(({ values }) => values.some(Boolean));
  const parts = rates.map((name) => zoneHeadings(trial)[name]);
  return rows.length > 0
    ? [
        {
          title: 'Who holds each zone when it is scored',
          chart: { kind: 'stacks', parts, sided: true, rows, percent: true },
        },
      ]
    : [];
}

/** None, if no award was counted. */
export function awardTables({ tally, rules }: Trial): Table[] {
  const rows = awardRows(tally, rules).flatMap((row, k) => {
    const paid = paidRate(tally, rules.awards[k]);
    return paid && !isForEffectOnly(rules.awards[k])
      ? [
          [
            rules.awards[k].name ? row.award : awardWords(rules, rules.awards[k]),
            percent(paid),
            amount(figureOf(row, 'points_mean')),
          ],
        ]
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
    rules: plainRules(scenarioOf(plan, arm), rules, arm.armies),
    pictures: [() => tag('figcaption', {}, escapeText(heatCaption(rules))) + heatPicture(rules, lab.job.seed, sketch)],
    charts: [...holderCharts(trial), { title: 'Final margin, as a share of games', chart: marginChart(trial) }],
    tables: [...(trial.rules.groups.length > 0 ? [zoneTable(trial)] : []), ...awardTables(trial)],
    replayed: () => ({ plan, game }),
    replay: (trace = new Engine(plan).trace(0, game)) =>
      foldedReplay(new RecordScorer(rules, { format: 1, scenario: rules.id, game, ...trace })),
  };
}
