// Each job from its start to its end, with the editor closed.
import { describe, expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { drawSiege, form } from '../../support/draw-siege.js';
import { atWork, handling, shipped, soon, WIDTHS, WORKBENCH } from '../../support/workbench.js';

const CLIPBOARD = { permissions: ['clipboard-read', 'clipboard-write'] };

async function print(user, button) {
  const page = user.page.frameLocator('iframe');
  await page.locator('h1').first().waitFor();
  await page
    .locator('body')
    .evaluate((body) => addEventListener('beforeprint', () => body.setAttribute('data-printed', '')));
  await user.press(button);
  return page.locator('body[data-printed]').innerText();
}

inChromium('the two ways through the workbench', (open) => {
  describe.each(WIDTHS)('at %i pixels', (width) => {
    const expectToFit = async ({ page }) =>
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(width);

    it('a newcomer is offered both, each with its steps in order, and no text to edit', async () => {
      const user = handling(await open(WORKBENCH, { width }));
      const steps = () => user.field('Steps').getByRole('button').allInnerTexts();
      expect(await user.field('Your job').getByRole('button').allInnerTexts()).toEqual([
        'Design a scenario',
        'Run an event',
      ]);
      expect(await steps()).toEqual(['Draw', 'Explain', 'Mend', 'Print', 'Share']);
      expect(await user.field('Scenario text').count()).toBe(0);
      await user.go('Sweep');
      await user.press('Run an event');
      expect(await steps()).toEqual(['Set up', 'Choose', 'Pack', 'Real results']);
      expect(await user.field('Game').locator('option').allTextContents()).toContain('One Page Rules');
      await user.press('Design a scenario');
      await user.page.getByRole('region', { name: 'Sweep' }).waitFor();
    });

    it('a siege with reserves goes from nothing to explained, mended and printed', async () => {
      const user = await drawSiege(await atWork(open, 'dominate', 30, { width }));
      // Small armies, and few games for each change, keep the search short.
      await user.page.getByText('Table, armies and rounds').click();
      await user.enter('The size of each drawn army, exactly', 600);
      await user.press('Sides');
      await form(user, 'Side b').enter('Army points', 250);
      await user.go('Tune');
      await user.field('Games for each').fill('40');
      await user.go('Draw');
      await soon(() => user.page.locator('.results .fresh .answer').innerText()).toMatch(/favours the Attacker/);
      expect(await user.button('Mend it').count()).toBe(1);

      await user.press('Why?');
      expect(await user.answer()).toContain('The main cause is the larger army (600 points against 250)');
      await expectToFit(user);
      await user.press('Mend it');
      await user.field('Changes to try').waitFor({ timeout: 240_000 });
      const [, points] = /The Defender has (\d+) points, in place of 250/.exec(await user.answer());
      expect(Number(points)).toBeGreaterThan(250);
      await expectToFit(user);
      await user.press(/^Use (this|it all the same)$/);
      await user.press('Make a handout');
      const handout = await print(user, 'Print the handout');
      expect(handout).toContain(`The Defender's army: ${points} points`);
      expect(handout).toMatch(/The Last Keep.*Wall.*reserve/s);
      await user.go('Draw');
      expect(await user.field('Scenario text').count()).toBe(0);
    });

    it('a result is copied for a forum, as a picture and a paragraph', async () => {
      const user = await atWork(open, 'invade', 12, { width, context: CLIPBOARD });
      const verdict = await user.page.locator('.results .answer').innerText();
      expect(await user.button(/^(Why\?|Mend it)$/).count()).toBe(0);
      await user.press('Share it');
      await user.press('Copy the paragraph');
      await user.page.getByText('The paragraph is copied.').waitFor();
      expect(await user.page.evaluate(() => navigator.clipboard.readText())).toContain(verdict);
      await user.press('Copy the picture');
      await user.page.getByText('The picture is copied.').waitFor();
      const picture = await user.page.evaluate(async () => {
        const [item] = await navigator.clipboard.read();
        const image = await createImageBitmap(await item.getType('image/png'));
        const pen = new OffscreenCanvas(image.width, image.height).getContext('2d');
        pen.drawImage(image, 0, 0);
        const pixels = new Uint32Array(pen.getImageData(0, 0, image.width, image.height).data.buffer);
        return { width: image.width, colours: new Set(pixels).size };
      });
      expect(picture.width).toBe(1280);
      expect(picture.colours).toBeGreaterThan(100);
      await expectToFit(user);
    });

    it("an event goes from a terrain sheet to its players' pack", async () => {
      const user = await atWork(open, 'the-platform', 1, { width });
      await user.press('Run an event');
      await user.field('Game').selectOption('Kings of War');
      const sheet = await user.download('Download one to fill in');
      await user.drop({ 'club.csv': sheet.replace('Wood', 'Elder grove') });
      await user.page.getByText('64 pieces').waitFor();
      for (const [label, text] of Object.entries({ Tables: '2', 'Event rounds': '3', 'Army size': '500' }))
        await user.field(label).fill(text);
      await expectToFit(user);
      await user.go('Pack');
      await user.field('Games for each').fill('12');
      await user.field('Largest edge').fill('50%');

      await user.go('Rounds');
      await user.enter('Games for each', 12);
      const chosen = /^For 3 rounds, play (.*), (.*?) and (.*)\.$/.exec(await user.answer());
      await expectToFit(user);
      await user.press('Lay the tables for these rounds');
      await soon(user.answer).toMatch(/^An event of 3 rounds/);
      const rounds = await Promise.all([1, 2, 3].map((round) => user.chosen(`Round ${round}`)));
      expect(chosen[0]).toBe(`For 3 rounds, play ${rounds[0]}, ${rounds[1]} and ${rounds[2]}.`);
      const pack = await print(user, "Print the players' pack");
      expect(pack).toContain('Kings of War: 3 rounds on 2 tables');
      for (const [k, name] of rounds.entries()) expect(pack).toMatch(new RegExp(`${k + 1}\\s+${name}`));
      expect(pack).toContain('armies of 500 points');
      await user.press('Show the tables');
      await soon(() => user.page.frameLocator('iframe').locator('body').innerText()).toContain('Elder grove');
      await expectToFit(user);
      expect(await user.download('↓ tables.csv')).toBe((await user.runCommand())('tables.csv'));
    });
  });

  it("a count leads on to its tables, and any round may play one's own scenario", async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter' });
    await user.drop({ 'ford.yaml': shipped('scenarios/examples/blank.yaml').replace(/^name: .*/m, 'name: Ford') });
    await soon(user.myScenarios).toEqual(['Ford']);
    await user.go('Set up');
    for (const [label, text] of Object.entries({ Tables: '1', 'Event rounds': '2' }))
      await user.field(label).fill(text);
    await user.go('Pack');
    await user.field('Games for each').fill('4');
    await user.go('Counts');
    await user.field('Scenario').selectOption('Pillage');
    await user.field('Army sizes').fill('750');
    await user.field('Counts to try').fill('5');
    await user.enter('Games for each', 20);
    await user.press('Lay the tables for 5 markers at 750 points');
    await soon(user.answer).toMatch(/^Pillage/);
    expect(await user.download('↓ players-pack.html')).toMatch(/armies of 750 points.*(5|five)\b.*marker/is);

    await user.field('Round 2').selectOption('Ford');
    await user.press('Find fair tables');
    await soon(user.answer).toMatch(/^An event of 2 rounds/);
    expect(await user.download('↓ players-pack.html')).toMatch(/>Pillage<.*>Ford</s);
  });
});
