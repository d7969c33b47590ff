// A paragraph and a picture that stand by themselves, for a forum.
import { Sketch } from '../../sim/play/sketch.js';
import { complement, type Estimate } from '../../sim/stats/intervals.js';
import { judgedShare } from '../../sim/study/judged-share.js';
import type { Lab, Trial } from '../../sim/study/lab.js';
import { escapeText, tag } from '../markup.js';
import type { Section } from '../report.js';
import { heatPicture } from '../svg/heat-map.js';
import { INK, label, SIDE_COLOURS } from '../svg/table-layers.js';
import { gamesText } from '../text/assumptions.js';
import { capital, percent, say, shortened } from '../text/figures.js';
import { armiesWords } from '../text/names.js';
import { NO_VERDICT } from '../text/no-verdict.js';
import { partiesTo } from '../text/shares.js';
import { getsVerdict, scenariosName } from '../text/verdicts.js';

/** In pixels. */
const [WIDTH, MARGIN, HEAD, ROW, BAR, FOOT] = [640, 20, 48, 46, 22, 44];
const LONGEST_LINE = 54;

const words = (text: string, x: number, y: number, anchor: string, style = {}): string =>
  label(text, x, y, { 'text-anchor': anchor, stroke: 'none', 'font-size': 13, ...style });

/** The two players' shares as one bar, with a tick where an even game would divide it. */
function shareBar(trial: Trial, all: readonly Trial[]): string {
  const [left, right] = [MARGIN, WIDTH - MARGIN];
  const heading =
    (all.length > 1
      ? words(shortened(trial.rules.name, LONGEST_LINE), left, -5, 'start', { 'font-weight': 'bold' })
      : '') + words(`Draws ${say('draw_rate', trial.estimate('draw_rate'))}`, right, -5, 'end');
  if (!getsVerdict(trial, all)) return heading + words(capital(NO_VERDICT), left, 16, 'start');
  const share = trial.estimate(judgedShare(trial.rules)) as Estimate;
  const divide = left + share.value * (right - left);
  const [own, enemy] = partiesTo(trial, judgedShare(trial.rules)).map((party) =>
    shortened(capital(party.replace(/^the /, '')), 24),
  );
  return [
    heading,
    tag('rect', { x: left, width: divide - left, height: BAR, fill: SIDE_COLOURS[0] }),
    tag('rect', { x: divide, width: right - divide, height: BAR, fill: SIDE_COLOURS[1] }),
    tag('path', { d: `M${WIDTH / 2} -3V${BAR + 3}`, stroke: INK, 'stroke-width': 2 }),
    words(`${own} ${percent(share)}`, left + 8, 16, 'start', { fill: 'white' }),
    words(`${enemy} ${percent(complement(share))}`, right - 8, 16, 'end', { fill: 'white' }),
  ].join('');
}

function picture(lab: Lab, trials: readonly Trial[]): string {
  const [{ rules, tally }] = trials;
  const title = scenariosName(trials);
  const map = trials.length === 1 ? heatPicture(rules, lab.job.seed, new Sketch(rules, tally.sketch)) : '';
  const [mapWidth, mapHeight] = (/viewBox="0 0 (\d+) (\d+)"/.exec(map) ?? ['', 0, 0]).slice(1).map(Number);
  const mapTop = HEAD + ROW * trials.length;
  const height = mapTop + mapHeight + FOOT;
  const key = map ? 'Discs and rings show where pieces end. ' : '';
  const parts = [
    tag('title', {}, escapeText(title)),
    tag('rect', { width: WIDTH, height, fill: 'white' }),
    words(shortened(title, LONGEST_LINE), MARGIN, 32, 'start', { 'font-size': 20, 'font-weight': 'bold' }),
    ...trials.map((trial, k) =>
      tag('g', { transform: `translate(0 ${HEAD + 14 + ROW * k})` }, shareBar(trial, trials)),
    ),
    tag('g', { transform: `translate(${(WIDTH - mapWidth) / 2} ${mapTop})` }, map),
    words(`${key}A draw counts as half a win. The tick marks an even game.`, MARGIN, height - 26, 'start', {
      'font-size': 11,
    }),
    words(
      `From ${gamesText(lab, trials)}${map ? '' : ' each'} between bots, by Evenground.`,
      MARGIN,
      height - 11,
      'start',
      { 'font-size': 11 },
    ),
  ];
  const root = { xmlns: 'http://www.w3.org/2000/svg', viewBox: `0 0 ${WIDTH} ${height}`, width: WIDTH, height };
  return tag('svg', { ...root, role: 'img', 'font-family': 'system-ui, sans-serif' }, parts.join('\n'));
}

/** `sentences` open the paragraph. The trials must have been sketched. */
export function postSection(lab: Lab, trials: readonly Trial[], sentences: readonly (string | undefined)[]): Section {
  const [trial, another] = trials;
  const figures = ['draw_rate', 'spread_mean'].map((metric) => say(metric, trial.estimate(metric)));
  const armies = !another && armiesWords(trial);
  const text = [
    ...sentences,
    !another && `Games are drawn ${figures[0]} of the time, and the scores end ${figures[1]} points apart on average.`,
    armies && !sentences.join().includes(armies) && `That is with ${armies}.`,
    'The figures are from Evenground, whose bots play a simplified game, so people may fare differently. A draw counts as half a win.',
  ];
  return {
    title: 'For a forum',
    toPost: true,
    text: text.filter(Boolean).join(' '),
    pictures: [() => picture(lab, trials)],
  };
}
