// What the workbench gives is what its own command gives.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { BENCH_ARMY, evenground, ROOT, scratch } from '../../support/project.js';
import { cases } from '../../support/seeded.js';
import { atWork, soon } from '../../support/workbench.js';

const GAMES = cases(36, 6);

inChromium("the workbench's answers", (open) => {
  it.each(['kill-zone', 'scenic-steamroller', 'the-platform'])(
    "for %s are the command line's, byte for byte",
    async (id) => {
      const user = await atWork(open, id, GAMES);
      await user.enter('Seed', 'one seed');
      await user.go('Share');
      await user.finished();
      const cwd = scratch();
      await evenground(['run', id, '--games', String(GAMES), '--seed', 'one seed', '--out', '.'], cwd);
      for (const name of ['summary.csv', 'scores.csv', 'zones.csv'])
        expect(await user.download(`↓ ${name}`)).toBe(readFileSync(join(cwd, name), 'utf8'));
    },
  );

  it('follow the chosen armies, bots and model', async () => {
    const user = await atWork(open, 'invade', 6);
    await user.slider('line').fill('30');
    await user.field("Side a's bot").selectOption('brawler');
    await user.field("Side b's army").selectOption('elite');
    await user.go('Share');
    await user.finished();
    expect(await user.field('The command').inputValue()).toBe(
      'evenground run invade --set line=30 --bots brawler,steady --army-b elite --games 6',
    );
    expect(await user.download('↓ summary.csv')).toBe((await user.runCommand())('summary.csv'));
    const report = await open(join(scratch({ 'report.html': await user.download('↓ report.html') }), 'report.html'));
    expect(await report.locator('.answer').innerText()).toMatch(/Invade.* of 6 battles/);

    await user.choose("File for side a's army", { 'my army.csv': readFileSync(BENCH_ARMY) });
    await soon(user.said).toMatch(/my army\.csv.*not the scatter model.*needs the column/);
    await user.field('Model').selectOption('scatter');
    await user.choose("File for side a's army", { 'my army.csv': readFileSync(BENCH_ARMY) });
    await user.button('↓ my army.csv').waitFor();
    await user.finished();
    const summary = await user.download('↓ summary.csv');
    expect(summary).toContain('invade,scatter,');
    expect(summary).toBe((await user.runCommand())('summary.csv'));
  });

  it('name what was passed over in a sheet, beside it and in the report', async () => {
    const user = await atWork(open, 'invade', 1);
    await user.choose("File for side a's army", { 'a.csv': Buffer.from('name,count,Painted\nChampion,2,yes\n') });
    await soon(() => user.page.locator('.passed-over').innerText()).toBe('a.csv: passed over the column "Painted".');
    await user.go('Share');
    await user.finished();
    expect(await user.download('↓ report.html')).toContain('a.csv: passed over the column');
  });

  it('are marked as partial until every game is played', async () => {
    const user = await atWork(open, 'control', 100_000);
    await user.go('Share');
    expect(await user.download('↓ summary.csv')).toMatch(/,partial\n.*,true\n$/);
  });

  it("come for a user's own scenario, system and roster, as people save them", async () => {
    const user = await atWork(open, 'dominate', 2);
    const scenario = readFileSync(join(ROOT, 'scenarios/examples/blank.yaml'), 'utf8')
      .replace('system: kings-of-war', 'system: ./club.yaml')
      .replace(/^name: .*/m, 'name: Côte');
    const files = {
      'hill.yaml': Buffer.from(`\ufeff${scenario.replaceAll('\n', '\r\n')}`, 'utf16le'),
      'club.yaml': 'format: 1\nid: club\nextends: kings-of-war\nparams: {rounds: 3}\narmies: {roster: units.csv}\n',
      'units.csv': 'name;cost\nSpear horde;200\n',
    };
    await user.choose('Open a file', { 'hill.yaml': files['hill.yaml'] });
    await soon(user.said).toContain('"club.yaml" is not open');
    await user.choose('Open a file', files);
    await user.page.getByRole('heading', { name: 'Côte' }).waitFor();
    await user.go('Share');
    await user.finished();
    expect(await user.download('↓ summary.csv')).toBe((await user.runCommand())('summary.csv'));
  });
});
