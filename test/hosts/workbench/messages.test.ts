// What the page says is in words, is true, and lasts no longer than its cause.
import { describe, expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { atWork, called, shipped, soon, WIDTHS } from '../../support/workbench.js';

const ARMY = 'name,count\nChampion,2\n';
/** A name with an underscore, a path with a dot, or an item by its number in brackets. */
const AS_IN_THE_FILE = /[a-z]_[a-z]|\b(zones|params|scoring|setup)[.[]\w|\.yaml:\d/;

inChromium("the workbench's words", (open) => {
  describe.each(WIDTHS)('at %i pixels', (width) => {
    const scattering = (id) => atWork(open, id, 2, { width, model: 'scatter' });
    const faults = (user) => () => user.page.locator('.fault').allInnerTexts();

    it('a slider is named for what it does, and so is its refusal', async () => {
      const user = await scattering('invade');
      await user.page.getByText('Table, armies and rounds').click();
      const label = 'Points for each point of unit strength that counts';
      await user.field(label).fill('2');
      await user.enter(`${label}, exactly`, -1);
      expect(await user.said()).toMatch(new RegExp(`^"${label}": found "-1", expected a number, 0 to 100`));
      await user.field('Scenario').selectOption('total-recall');
      await user.enter('Radius of each inner circle, exactly', 11);
      expect(await user.said()).toContain('"Radius of each outer circle"');
      for (const view of ['Sweep', 'Draw']) {
        await user.go(view);
        expect((await user.page.locator('main').innerText()).replace(/The text .*/, '')).not.toMatch(AS_IN_THE_FILE);
      }
    });

    it('an error goes when its cause does', async () => {
      const user = await scattering('dominate');
      await user.go('Replay');
      await user.enter('Game', 'x');
      await soon(faults(user)).toEqual([expect.stringContaining('Game: found "x"')]);
      await user.enter('Game', 3);
      await soon(faults(user)).toEqual([]);
      await user.enter('Game', -1);
      await soon(faults(user)).toHaveLength(1);
      await user.press('Next game');
      await soon(faults(user)).toEqual([]);

      await user.go('Share');
      await soon(() => user.field('The link').inputValue()).not.toBe('');
      await user.enter('Open a link', 'nonsense');
      await soon(faults(user)).toEqual([expect.stringContaining('That link was not opened')]);
      await user.enter('Open a link', await user.field('The link').inputValue());
      await soon(faults(user)).toEqual([]);

      await user.go('Tune');
      await user.press('Find the smallest change');
      await soon(faults(user)).toEqual([expect.stringContaining('set a goal of your own')]);
      await user.press('Set my own goals');
      await soon(faults(user)).toEqual([]);

      await user.go('Real results');
      await user.press('Weigh the results');
      await soon(faults(user)).toEqual([expect.stringContaining('Choose a file of results first')]);
      await user.drop({ 'spring.csv': shipped('docs/examples/results.csv') });
      await soon(faults(user)).toEqual([]);
    });

    it('each earlier answer says how it differs', async () => {
      const user = await scattering('dominate');
      const titles = async () =>
        (await user.field('Answers so far').locator('option').allTextContents()).map((one) => one.split(' (')[0]);
      let asked = 0;
      const ask = async () => {
        await user.go('Sweep');
        await user.press('Run the sweep');
        await (++asked > 1 ? soon(titles).toHaveLength(asked) : user.answer());
      };
      await user.go('Sweep');
      await user.field('Values').fill('6, 9');
      await user.field('Games for each').fill('2');
      await ask();
      await user.field('Games for each').fill('3');
      await ask();
      await user.go('Draw');
      await user.button('Move centre').press('ArrowUp');
      await ask();
      const title = 'Dominate: Radius of the circle, 6, 9';
      expect(await titles()).toEqual([
        `${title} · 3 games · no. 2, after a change to the scenario`,
        `${title} · 3 games`,
        `${title} · 2 games`,
      ]);
    });

    it('an army that another game cannot use is named as it goes, and Undo brings it back', async () => {
      const user = await scattering('dominate');
      const gone = "This is Warlord and not Kings of War, so it is played without side a's army (fen.csv).";
      await user.drop({ 'fen.csv': ARMY });
      await soon(() => user.chosen("Side a's army")).toBe('fen.csv');
      for (const change of [
        () => user.field('Scenario').selectOption('the-platform'),
        () => user.drop({ 'pit.yaml': called('Pit').replace('kings-of-war', 'warlord') }),
      ]) {
        await change();
        await soon(user.said).toContain(gone);
        await user.press('Undo');
        await soon(() => user.chosen("Side a's army")).toBe('fen.csv');
      }
      await user.field('Scenario').selectOption('invade');
      expect([await user.chosen("Side a's army"), await user.page.locator('.notice').count()]).toEqual(['fen.csv', 0]);
    });

    it('Tune varies a count that is dice, and takes the values that it suggests', async () => {
      const user = await scattering('pillage');
      await user.go('Tune');
      await user.press('Choose what may change');
      const tries = user.page.getByText('Now d3+4. Tries d3+2, d3+3, d3+4, d3+5 and d3+6.');
      await tries.waitFor();
      await user.field('Values').fill(await user.field('Values').getAttribute('placeholder'));
      await tries.waitFor();
      await user.press('Set my own goals');
      await user.press('Drop goal 1');
      await user.field('Figure').fill('90');
      await user.enter('Games for each', 40);
      expect(await user.answer()).toMatch(/^Pillage: /);
      expect(await faults(user)()).toEqual([]);
    });

    it('Sweep previews no value that it would refuse', async () => {
      const user = await scattering('total-recall');
      const preview = () => user.page.locator('.form-row .aside').allInnerTexts();
      await user.go('Sweep');
      await user.field('Vary').selectOption('Radius of each inner circle');
      await user.field('Values').fill('0 to 4 by 2');
      await soon(preview).toEqual([expect.stringMatching(/^Found 0, expected inches/)]);
      // Each of these is in its own range, but the outer circle must be the larger.
      await user.field('Values').fill('3, 11');
      await soon(preview).toEqual([expect.stringMatching(/^11" cannot be played.*outer circle/)]);
      await user.press('Vary another');
      await user.field('Vary 2').selectOption('Radius of each outer circle');
      await user.field('Values 2').fill('12, 14');
      await soon(preview).toEqual(['Now 3". Tries 3" and 11".', expect.stringContaining('Tries 12" and 14".')]);
      await user.enter('Games for each', 2);
      expect(await user.answer()).toContain('Total Recall');
    });

    it('Counts knows the markers of both kinds of Raze, and says why another scenario has none to count', async () => {
      const user = await scattering('protect-and-raze');
      await user.go('Counts');
      await user.field('Army sizes').fill('500');
      await user.enter('Games for each', 2);
      expect(await user.answer()).toContain('markers');
      await user.field('Scenario').selectOption('raze');
      // Each player places half of them.
      expect(await user.field('Counts to try').getAttribute('placeholder')).toBe('2, 4, 6, 8, 10');
      await user.go('Draw');
      await user.field('Scenario').selectOption('loot');
      await user.go('Counts');
      await user.page.getByText('Loot fixes the number of its markers').waitFor();
    });
  });
});
