import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { evenground } from '../../support/project.js';
import { atWork, soon } from '../../support/workbench.js';

inChromium("the workbench's baseline and replays", (open) => {
  it('games that give no verdict say so above the figures, and show no share or change in it', async () => {
    const user = await atWork(open, 'kill', 20, { model: 'scatter' });
    await user.press('Pin as baseline');
    await soon(() => user.page.locator('.results .fresh').innerText()).toMatch(
      /^In Kill, nobody ever scores in 40 games, so there is no verdict.*First player\s+no verdict\s+Draws/s,
    );
  });

  it('a baseline keeps its armies and bots, says what has changed, and can be restored', async () => {
    const user = await atWork(open, 'dominate', 4);
    await user.field("Side a's army").selectOption('elite');
    await user.press('Pin as baseline');
    await user.field("Side a's army").selectOption('horde');
    await user.field("Side b's bot").selectOption('rush');
    await user.slider('radius').fill('8');
    await user.page.reload();
    await user.finished();
    expect(await user.field('Baseline').locator('> ul li').allInnerTexts()).toEqual([
      'Radius of the circle: 12" → 8"',
      "side b's bot: steady → rush",
      "side a's army: elite → horde",
    ]);
    expect(await user.page.locator('.results .answer').innerText()).toMatch(
      /horde.*rush.* beside .*elite.*steady bots/,
    );
    await user.page.getByText('See it').click();
    expect(await user.field('Baseline').locator('pre').innerText()).toContain('default: 12');

    // Each half is the run that its own command gives.
    await user.go('Share');
    const rows = (text) => parse(text, { columns: true });
    const spread = rows(await user.download('↓ compare.csv')).find(({ metric }) => metric === 'spread_mean');
    const written = await user.runCommand();
    expect([spread.base, spread.variant]).toEqual(
      ['../pinned/summary.csv', 'summary.csv'].map((file) => rows(written(file))[0].spread_mean),
    );

    await user.go('Draw');
    await user.press('Restore it');
    await soon(() =>
      Promise.all(['Radius of the circle', "Side a's army", "Side b's bot"].map((one) => user.field(one).inputValue())),
    ).toEqual(['12', 'elite', 'steady']);
  });

  it('a replay goes to the game whose number is typed', async () => {
    const user = await atWork(open, 'dominate', 1);
    await user.go('Replay');
    await user.enter('Game', 'last');
    expect(await user.said()).toContain('expected a whole number');
    await user.enter('Game', '1,234');
    const title = /<h1>(.*?)<\/h1>/.exec((await evenground('show dominate --game 1234')).stdout)[1];
    await user.page.getByRole('heading', { name: title }).waitFor();
  });
});
