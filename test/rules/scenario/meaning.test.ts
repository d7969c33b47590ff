import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { validateFile } from '../../../src/commands/validate/validation.js';
import { DISK } from '../../../src/hosts/node/files.js';
import { engineOf, evenground, fixture, ROOT, readCsv, rulesOf, scratch, times } from '../../support/project.js';

const stored = (name) => fixture('scenarios', `${name}.yaml`);
const HILL = 'zones:\n  hill: {circle: {x: 36, y: 24, radius: 9}}\n';
const HOLD = `${HILL}scoring:\n  - {when: round-end, hold: hill}\n`;
const own = (rest, system = 'kings-of-war') =>
  join(scratch({ 'mine.yaml': `format: 1\nid: mine\nsystem: ${system}\n${rest}` }), 'mine.yaml');
const award = (keys, before = '') => own(`${before}${HILL}scoring:\n  - {${keys}}\n`);
const cli = async (command, file, flags = '', cwd = scratch()) => {
  const done = await evenground([command, file, ...`--set army_points=750 ${flags}`.trim().split(' ')], cwd);
  return { ...done, said: done.stdout.replace(/\s+/g, ' ') };
};
const markersOf = (file, games) => {
  const engine = engineOf({ scenarios: [file], model: 'scatter' });
  return times(games, (game) => engine.trace(0, game).setup);
};

it('"not round > 9" scores as an award with no test does', () => {
  const played = (file) => engineOf({ scenarios: [file] }).play({ from: 0, to: 4 })[0].cells;
  expect(played(stored('not-late'))).toEqual(played(own(HOLD)));
});

describe('validate and run agree', () => {
  it('that a line is a place for markers', async () => {
    expect(validateFile(DISK, stored('loot-line')).errors).toEqual([]);
    expect((await cli('run', stored('loot-line'), '--games 4')).status).toBe(0);
  });

  it.each([
    ['a worth beyond the limit', () => stored('huge-worth'), 'no more than 1,000,000,000'],
    ['points that grow beyond it', () => award('when: round-end, points: 1 + points * 1000'), '1,000,000,000'],
    ['a division by zero in the extra round', () => award('when: round-end, points: 6 / (7 - round)'), 'by zero'],
    [
      'an area inside out',
      () => own(`setup: [{place: m, count: 1, area: {box: {x: [9, 3], y: [0, 9]}}}]\n${HOLD}`),
      'its width comes to -6',
    ],
    [
      'a zone that one roll in twenty leaves no size',
      () => own(`setup: [{roll: r, dice: d20}]\n${HOLD.replace('radius: 9', 'radius: abs(r - 13)')}`),
      'its radius comes to 0',
    ],
    ['no room to deploy', () => own(`deployment: {first: {box: {x: [0, 2], y: [0, 2]}}}\n${HOLD}`), ''],
  ])('to refuse %s', async (_, make, message) => {
    const file = make();
    expect(validateFile(DISK, file).errors).toEqual([expect.stringContaining(message)]);
    const { status, stderr } = await cli('run', file, '--games 2');
    expect([status, stderr]).toEqual([2, expect.stringContaining(message)]);
  });

  it('that a parameter which the engine reads is used', () => {
    expect(rulesOf(stored('pillage-edge')).table.edgeChoice).toBe(true);
    expect(validateFile(DISK, stored('pillage-edge'))).toMatchObject({ errors: [], warnings: [] });
  });
});

describe('an award that can never apply', () => {
  const ROLL = 'setup: [{roll: omen, dice: d3}]\n';

  it.each([
    'when: round-end, if: round >= 12',
    'when: round-end, if: round > 7 and held > 0',
    'when: round-end, if: 5 <= round <= 4',
    'when: round-end, if: own_turn',
    'when: round-end, if: turn == 3',
    'when: game-end, if: round == 3',
    'when: turn-end, if: omen == 4',
    'when: turn-end, if: is_first, side: second',
  ])('is warned of: %s', (keys) => {
    expect(validateFile(DISK, award(`${keys}, hold: hill`, ROLL)).warnings).toEqual([
      expect.stringMatching(/mine\.yaml:8:\d+: scoring\[1\]: this award can never apply: .* at most 7 rounds/),
    ]);
  });

  it.each(['round == 7', 'turn == 3', 'omen == 3 and own_turn', 'round > 9 or held > 0'])('is not %s', (test) => {
    expect(validateFile(DISK, award(`when: turn-end, if: ${test}, hold: hill`, ROLL)).warnings).toEqual([]);
  });

  it('may have a zone that never exists, or be an ending', () => {
    const file = own(`endings: {win_if: round > 8}\n${HOLD.replace('9}}', '9}, exists: round > 8}')}`);
    expect(validateFile(DISK, file).warnings).toEqual([
      expect.stringContaining('none of its zones exists'),
      expect.stringContaining('win_if: this can never hold'),
    ]);
  });

  it("is named by a run, at the run's own settings", async () => {
    const file = own(`${HOLD}  - {when: round-end, if: round >= 6, hold: hill}\n`);
    expect((await cli('run', file, '--games 4 --set rounds=4')).said).toContain(
      'scoring[2]: this award can never apply',
    );
  });
});

describe('games in which nobody scores', () => {
  const FIRST = /^In [\w-]+, nobody ever scores/;
  const late = () => award('when: round-end, if: round >= 3, hold: hill', 'params: {rounds: 1, extra_round: 0}\n');
  const ALL_LIGHT = readFileSync(join(ROOT, 'scenarios/kings-of-war/roster.csv'), 'utf8')
    .trim()
    .split('\n')
    .map((row, k) => `${row},${k === 0 ? 'role' : 'light'}`)
    .join('\n');

  it('are said to be so first, and never balanced', async () => {
    const { said } = await cli('run', late(), '--games 200');
    expect(said).toMatch(FIRST);
    expect(said).toContain('can never apply');
    expect(said).not.toContain('balanced');
  });

  it('fail a check of balance', async () => {
    const cwd = scratch({
      'nobody-scores.yaml': readFileSync(stored('nobody-scores')),
      'roles-system.yaml': `${readFileSync(stored('roles-system'), 'utf8')}armies: {roster: light.csv}\n`,
      'light.csv': ALL_LIGHT,
    });
    const { said, status, stderr } = await cli(
      'check',
      'nobody-scores.yaml',
      `--expect first_share=0.5+-0.05 --games 500 --set rounds=1 --set extra_round=0`,
      cwd,
    );
    expect([status, said], stderr).toEqual([1, expect.stringMatching(FIRST)]);
    expect(readCsv(join(cwd, 'reports/latest/check.csv'))).toMatchObject([{ verdict: 'fail', games: '200' }]);
  });

  it.each([
    ['sweep', '--vary rounds=1,2', 'balanced'],
    ['tune', '--vary rounds=1,2 --goal first_share=0.5+-0.1', 'is met'],
  ])('are no answer to %s', async (command, flags, claim) => {
    const { said } = await cli(command, late(), `${flags} --games 200`);
    expect(said).toMatch(FIRST);
    expect(said).not.toContain(claim);
  });

  it('are like those that pay both sides the same', async () => {
    const file = award('when: round-end, points: 1', 'params: {rounds: 1, extra_round: 0}\n');
    const { said, status } = await cli('check', file, '--expect first_share=0.5+-0.05 --games 200');
    expect([status, said]).toEqual([1, expect.stringMatching(/^In mine, every game is drawn/)]);
  });
});

describe('placed markers', () => {
  const gap = (p, q) => Math.hypot(p.x - q.x, p.y - q.y);

  it('keep to a line, and apart from a fixed marker', () => {
    for (const { token } of markersOf(stored('loot-line'), 50)) {
      expect(token.map(({ y }) => y)).toEqual([24, 24]);
      for (const one of token) expect(gap(one, { x: 36, y: 24 })).toBeGreaterThanOrEqual(12);
    }
  });

  it.each([
    [12, 0],
    [0, 12],
  ])("keep the larger of %d and %d from another step's", (first, second) => {
    const file = own(
      `setup: [{place: gold, count: 3, apart: ${first}}, {place: iron, count: 3, apart: ${second}}]\n` +
        'scoring: [{when: game-end, hold: [gold, iron], within: 3}]\n',
    );
    const gaps = markersOf(file, 50).flatMap(({ gold, iron }) => gold.flatMap((p) => iron.map((q) => gap(p, q))));
    expect(gaps).toHaveLength(450);
    expect(Math.min(...gaps)).toBeGreaterThanOrEqual(12);
  });
});
