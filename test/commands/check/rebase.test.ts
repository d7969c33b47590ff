import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check } from '../../../src/commands/check/command.js';
import { evenground, prepared, readCsv, scratch } from '../../support/project.js';

const QUICK = '--model scatter --games 2';
const FILES = {
  'club.yaml': 'format: 1\nid: club\nextends: kings-of-war\nparams: {rear_attacks: 2}\narmies: {roster: roster.csv}\n',
  'roster.csv':
    'name,like,type,cost,speed,count\nKnight regiment,,,240,,\nWar wagon,Titan,monster,200,5,\nHound pack,,,,,0\n',
  'grove.yaml': 'format: 1\nid: grove\nsystem: ./club.yaml\nscoring: [{when: game-end, points: destroyed}]\n',
  'army.csv': 'name,height,special\nTitan,4,Fly\n',
};

describe('a baseline', () => {
  it.each([
    ['grove.yaml', ''],
    ['dominate', ''],
    ['dominate', ' --roster roster.csv'],
  ])('passes unplayed once our system and roster have changed: %s%s', async (scenario, options) => {
    const folder = scratch(FILES);
    await evenground(`run ${scenario}${options} ${QUICK} --out base`, folder);
    const path = join(folder, 'base/run.json');
    const text = readFileSync(path, 'utf8');
    const earlier = text.replaceAll('"cover_bonus": 1', '"cover_bonus": 2').replaceAll('"attacks": 14', '"attacks": 2');
    expect(earlier).not.toBe(text);
    writeFileSync(path, earlier);
    expect(await evenground(`check --baseline base${options} ${QUICK}`, folder)).toMatchObject({ status: 0 });
    expect(readCsv(join(folder, 'reports/latest/check.csv'))).toMatchObject([{ games: '0' }, { games: '0' }]);
  });

  it("keeps its army's heights and special rules", async () => {
    const folder = scratch(FILES);
    await evenground('run dominate --army army.csv --games 2 --bots random --out base', folder);
    const { job } = await prepared(check, { baseline: join(folder, 'base') });
    for (const { armies } of [job.baseline[0], job.arms[0]])
      expect(armies[0].units[0].profile).toMatchObject({ height: 4, special: 'Fly' });
  });
});
