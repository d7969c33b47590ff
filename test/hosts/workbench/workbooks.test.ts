import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { fixture, ROOT } from '../../support/project.js';
import { atWork, soon } from '../../support/workbench.js';

inChromium('a workbook in the workbench', (open) => {
  it('asks which sheet, and keeps that one as CSV through a reload', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter' });
    await user.choose('File for terrain', { 'club.xlsx': readFileSync(join(ROOT, 'test/fixtures/sheets/club.xlsx')) });
    await user.press('Our terrain');
    const chosen = () => user.field('Terrain').locator('option:checked').innerText();
    await soon(chosen).toBe('club Our terrain.csv');
    await user.page.reload();
    await user.go('Share');
    expect(await user.download('↓ club Our terrain.csv')).toContain('Pine wood,forest,16,,,7');
  });
});

inChromium('a file with more than one reading, in the workbench', (open) => {
  const stored = (name) => ({ [name]: readFileSync(fixture('files', name)) });

  it('asks which map, and keeps that one alone', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter' });
    await user.choose('File for terrain', stored('several-maps.csv'));
    await user.page.getByRole('dialog').getByRole('button', { name: '2' }).click();
    await soon(() => user.field('Terrain').locator('option:checked').innerText()).toContain('several-maps 2.csv');
    await user.go('Share');
    expect((await user.download('↓ several-maps 2.csv')).split('\n').filter(Boolean)).toEqual([
      'map,kind,x,y,width,depth',
      '2,forest,22,21,8,6',
      '2,obstruction,49,27,5,4',
    ]);
  });

  it('offers to go by the points, where the winners contradict them', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter' });
    await user.drop({ 'games.csv': 'Home,Away,Score 1,Score 2,Result\nA,B,6,1,win\nC,D,2,5,win\nE,F,0,7,win' });
    await user.press('Read no column for the winner');
    await soon(() => user.page.getByText('Found 3 games').count()).toBe(1);
  });
});
