import { expect, it } from 'vitest';
import { catalogue } from '../../../src/hosts/node/files.js';
import { burdenIn } from '../../../src/hosts/workbench/drawing/zones.js';
import { inChromium } from '../../support/browser.js';
import { atWork, soon } from '../../support/workbench.js';

it("gives a new token's carrier no rule that would stop it moving", () => {
  const burdens = ['kings-of-war', 'one-page-rules'].map((id) => burdenIn(catalogue().system(id).system));
  expect(burdens).toEqual(['Laden', undefined]);
});

inChromium('a game of squads on the workbench', (open) => {
  it('is picked, estimated and replayed', async () => {
    const user = await atWork(open, 'dominate', 2);
    const { page } = user;
    await user.field('Scenario').selectOption('standard-mission');
    await page.getByText(/^Standard Mission needs more games|^In Standard Mission/).waitFor();
    expect(await page.getByText('second-hand').isVisible()).toBe(true);

    await user.go('Replay');
    await page.locator('.replay input').fill('2');
    await soon(() => page.locator('.log .shown').innerText()).toMatch(/^Round 1: side . activates/);
    await page.locator('.log .shown [data-piece]').first().hover();
    await soon(() => page.locator('.pointed').innerText()).toMatch(/\([ab]\) · .*points/);
    expect(await page.locator('.map .shown .squad.lit .name').count()).toBe(1);
  });
});
