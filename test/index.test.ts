import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../src/commands/all.js';
import { explain, InputError, plan, results, run, tables, tune, validate } from '../src/index.js';
import { evenground, scratch } from './support/project.js';

const printed = async (line, cwd) =>
  (await evenground(`${line} --json`, cwd)).stdout
    .trim()
    .split('\n')
    .map((text) => JSON.parse(text));
const QUICK = { model: 'scatter', games: 20, workers: 1 } as const;
const QUICKLY = '--model scatter --games 20';

describe('the library returns what the command prints', () => {
  it('plan', async () => {
    const found = await plan({ scenarios: ['dominate', 'invade'], eventRounds: 2, ...QUICK });
    expect(found.rounds.toSorted()).toEqual(['dominate', 'invade']);
    expect([found]).toEqual(await printed(`plan dominate invade --event-rounds 2 ${QUICKLY}`));
  });

  it('explain', async () => {
    const found = await explain({
      scenario: 'invade',
      games: 6,
      set: { army_points: 500, deploy_first: 9 },
      workers: 1,
    });
    expect(found.summary[0].games).toBe(6);
    expect([found]).toEqual(await printed('explain invade --games 6 --set army_points=500 --set deploy_first=9'));
  });

  it('tune, with nothing to vary', async () => {
    const found = await tune({ scenario: 'dominate', goal: ['draw_rate<=0.9'], ...QUICK });
    expect(found.mends).toMatchObject([{ rule: '', file: 'dominate.tuned.yaml' }]);
    expect([found]).toEqual(await printed(`tune dominate --goal draw_rate<=0.9 ${QUICKLY}`));
  });

  it('tables', async () => {
    const found = await tables({
      scenario: 'dominate',
      tables: 1,
      edgeLimit: 0.5,
      games: 4,
      set: { rounds: 1 },
      workers: 1,
    });
    expect(found.layouts).toHaveLength(1);
    expect([found]).toEqual(await printed('tables dominate --tables 1 --edge-limit 0.5 --games 4 --set rounds=1'));
  });

  it('results', async () => {
    const folder = scratch({ 'club.csv': 'scenario,Victor\ndominate,first\ndominate,first\ndominate,second\n' });
    const found = await results({ file: join(folder, 'club.csv'), column: { winner: 'Victor' }, ...QUICK });
    expect(found.summary[0]).toMatchObject({ games: 3, first_wins: 2, second_wins: 1 });
    expect([found]).toEqual(await printed(`results club.csv --column winner=Victor ${QUICKLY}`, folder));
  });

  it('validate, which resolves even if a file is faulty', async () => {
    const folder = scratch({ 'good.csv': 'scenario,winner\ndominate,first\n', 'bad.yaml': 'colour: red\n' });
    const files = ['good.csv', 'bad.yaml'].map((name) => join(folder, name));
    const found = await validate({ files });
    expect(found.map(({ errors }) => errors.length)).toEqual([0, 1]);
    expect(found).toEqual(await printed(`validate ${files.join(' ')}`));
  });
});

describe("a command's definition", () => {
  it.each([
    [plan, undefined, 'scenarios'],
    [tables, { scenario: 'dominate', table: 2 }, 'Did you mean "tables"?'],
    [results, { file: 7 }, 'file: found 7, expected text'],
    [validate, { files: 'one.yaml' }, 'expected a list'],
    [run, { json: true }, 'json: this is for the command line only'],
  ])("checks the library's arguments: %#", async (call, options, message) => {
    const fault = await call(options).catch((error) => error);
    expect(fault).toBeInstanceOf(InputError);
    expect(fault.message).toContain(message);
  });

  it('prints the command that repeats a run, without what changes no result', async () => {
    const out = scratch();
    await plan({ scenarios: ['dominate', 'invade'], eventRounds: 2, seed: 'our club', close: 1, out, ...QUICK });
    expect(JSON.parse(readFileSync(join(out, 'run.json'), 'utf8')).command_line).toBe(
      'evenground plan dominate invade --event-rounds 2 --model scatter --games 20 --seed "our club"',
    );
  });

  it.each(Object.values(COMMANDS))('$name is in the manual', ({ name }) => {
    expect(readFileSync('docs/reference/commands.md', 'utf8')).toMatch(new RegExp(`^\\|[^|]*\`${name}\\b`, 'm'));
  });
});
