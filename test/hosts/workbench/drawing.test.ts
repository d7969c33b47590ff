import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { parse } from 'yaml';
import { inChromium } from '../../support/browser.js';
import { ROOT } from '../../support/project.js';
import { atWork, soon } from '../../support/workbench.js';

const DOMINATE = readFileSync(join(ROOT, 'scenarios/kings-of-war/dominate.yaml'), 'utf8');
const values = (...fields) => Promise.all(fields.map((field) => field.inputValue()));

async function startNew(open, title, model) {
  const user = await atWork(open, 'dominate', 1, { model });
  await user.press('New scenario');
  await user.enter('What is it called?', title);
  return user;
}

/** Asks for so great a point spread, and takes the advice. */
async function tune(user, values, spread) {
  await user.go('Tune');
  await user.press('Set my own goals');
  await user.press('Drop goal 2');
  await user.field('Goal').selectOption('spread_mean');
  await user.field('Should be').selectOption('at least');
  await user.field('Figure').fill(String(spread));
  for (const [k, [name, tried]] of Object.entries(values).entries()) {
    await user.press(k > 0 ? 'Vary another' : 'Choose what may change');
    await user.field(`Vary ${k > 0 ? k + 1 : ''}`.trim()).selectOption(name);
    await user.field(`Values ${k > 0 ? k + 1 : ''}`.trim()).fill(tried);
  }
  await user.enter('Games for each', 20);
  await user.press(/^Use /);
}

/** Presses Print, and gives what the printer would get: the words, and the number of pages. */
async function printed({ page, press }) {
  await press('Print');
  const sheet = page.frameLocator('iframe[title="The handout"]').locator('html');
  await sheet.locator('svg').waitFor();
  await sheet.evaluate((html) => addEventListener('beforeprint', () => html.setAttribute('data-printed', '')));
  await press('Print the handout');
  await soon(() => sheet.getAttribute('data-printed')).toBe('');
  const paper = await page.context().newPage();
  await paper.setContent(`<!doctype html>${await sheet.innerHTML()}`);
  const pages = String(await paper.pdf({ format: 'Letter' })).match(/\/Type \/Page\b/g).length;
  return { words: await sheet.locator('.rules').innerText(), map: await sheet.locator('svg').textContent(), pages };
}

inChromium('drawing in the workbench', (open) => {
  it('takes three zones that score each round from nothing to a tuned, printed handout', async () => {
    const user = await startNew(open, 'Fords: a crossing', 'scatter');
    await user.press('Add a circle');
    await user.enter('Name', 'bridge');
    await user.enter('Points', 2);
    await user.field('When it scores').selectOption('As each round ends');
    await user.enter('From round', 2);
    await user.press('Add a box');
    await user.enter('Name', 'west ford');
    await user.enter('Width', 16);
    await user.press('Mirror left to right');
    await user.enter('Name', 'east ford');
    await user.drag(/^Move east ford/, -2, 0);
    // Four points a round for six rounds cannot come to a spread of 25.
    await tune(user, { bridge_vp: '2, 90', bridge_radius: '8' }, 25);
    const { words, map, pages } = await printed(user);
    expect(words).toContain('bridge: a circle 16" across');
    expect(words).toContain('west ford: a box 16" × 12", 6" to 22" from the left, 18" to 30" from edge a.');
    expect(words).toContain('east ford: a box 16" × 12", 50" to 66" from the left');
    expect(words).toMatch(
      /each round, from round 2:\s+Holding bridge scores 90 points.\s+Holding west ford or east ford scores 1 point each/,
    );
    expect([map, pages]).toEqual([expect.stringMatching(/bridge.*west ford.*east ford/s), 1]);
    await user.go('Draw');
    expect(await user.field('Scenario text').count()).toBe(0);
    expect(await user.myScenarios()).toEqual(['Fords: a crossing']);
  });

  it('does the same for loot', async () => {
    const user = await startNew(open, 'Gold Rush');
    await user.press('Add a token');
    await user.enter('Name', 'chest');
    await user.enter('Points', 3);
    await user.press('Add a token');
    await user.enter('Name', 'gold');
    await user.field('Placed').selectOption('By the players, on the centre line');
    await user.enter('How many', 2);
    // There are only five points on the table.
    await tune(user, { chest_vp: '3, 90' }, 6);
    const { words, pages } = await printed(user);
    expect(words).toMatch(/gold: 2 tokens, placed by the players in turn.*on the line 24" from edge a/);
    expect(words).toMatch(
      /end of the game:\s+Carrying chest scores 90 points.\s+Carrying any gold token scores 1 point/,
    );
    expect(pages).toBe(1);
    await user.go('Draw');
    expect(await user.field('Scenario text').count()).toBe(0);

    // The wordiest of ours fits too.
    await user.field('Scenario').selectOption('king-of-the-hill');
    expect(await printed(user)).toMatchObject({ pages: 1, map: expect.stringContaining('kill-box') });
  });

  it("a token's Points are played as the rules in words say, or the form says that they are not", async () => {
    const user = await startNew(open, 'Smugglers');
    const words = () => user.field('The rules').innerText();
    await user.press('Add a token');
    await user.enter('Points', 'if(carrier_in, 3, 1)');
    await soon(words).toContain('Carrying token scores 1 point.');
    expect(await user.field('Warnings').innerText()).toContain('token: "carrier_in" is always 0');
    const label = () => user.page.locator('.board svg').textContent();
    expect(await label()).toMatch(/token\s*1 point/);

    // It starts on the centre line, in neither half, so it pays 100 only if it goes by where it was carried.
    await user.enter('Points', 'if(own_half, 100, 1)');
    await soon(words).toContain("100 points if its carrier's centre is in your half, and otherwise 1 point.");
    await soon(label).toContain('100–1 points');
    await user.enter('Games', 12);
    await user.go('Share');
    await user.finished();
    expect(await user.download('↓ scores.csv')).toMatch(/,100,/);
  });

  it('keeps the text in step, with its comments, as a polygon and a marker come and go', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter', editor: true });
    await user.press('Add a polygon');
    await user.drag('Move corner 1 of polygon', -3, 0);
    await user.press('Add a corner after corner 2 of polygon');
    await user.button('Move corner 5 of polygon').dblclick();
    await user.field('Who holds it').selectOption('A side that is there alone');
    expect(await user.field('The rules').innerText()).toContain(
      'corners at (2", 24"), (8", 18"), (12", 18"), (16", 18"), (16", 30") and (8", 30")',
    );
    await user.press('Add a marker');
    await user.enter('Name', 'polygon');
    expect(await user.said()).toBe('Something is called "polygon" already.');
    // What is half typed belongs to the marker, though the next click is on the polygon.
    await user.field('Points').fill('4');
    await user.press('Move polygon');
    expect(await values(...['Points for marker', 'Points for polygon', 'Name'].map(user.field))).toEqual([
      '4',
      '1',
      'polygon',
    ]);
    const text = await user.text();
    expect(text.match(/#.*/g)).toEqual(DOMINATE.match(/#.*/g));
    expect(parse(text).scoring[1]).toMatchObject({ hold: { polygon: 'polygon_vp' }, holder: 'alone' });

    await user.press('Delete');
    await user.button('Move marker').press('Delete');
    expect(await user.text()).toBe(DOMINATE);
  });

  it('resizes a circle by its outline, and keeps a zone that is off the table out of the results', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter', editor: true });
    const { mouse } = user.page;
    const { x, y, width } = await user.button('Move centre').boundingBox();
    await mouse.move(x + width / 2, y - 2);
    await mouse.down();
    await mouse.move(x + width / 2, y - 2 + width / 6, { steps: 3 });
    await mouse.up();
    expect(await values(user.slider('radius'), user.field('From edge a'))).toEqual(['8', '24']);

    await user.field('Scenario text').fill(DOMINATE.replace('x: width / 2', 'x: 90'));
    await user.page.evaluate(() => scrollTo(0, 0));
    const results = await user.field('Results').boundingBox();
    const over = ([x, y]) => document.elementsFromPoint(x, y).some((one) => one.closest('.board'));
    expect(await user.page.evaluate(over, [results.x + 30, y + width / 2])).toBe(false);
    expect(await user.field('Warnings').innerText()).toContain('centre: this lies off the 72 × 48 table');
  });

  it('undoes from a box, and places a slider at 8.75 and at d3+3', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter', editor: true });
    const box = user.figureBox('radius');
    await user.set('radius', 8.75);
    expect(await user.slider('radius').inputValue()).toBe('8.75');
    await box.pressSequentially('9');
    await box.press('Control+z');
    expect(await box.inputValue()).toBe('8.75');
    await box.press('Control+z');
    await soon(() => values(user.figureBox('radius'), user.slider('radius'))).toEqual(['12', '12']);
    expect(await user.field('Scenario text').innerText()).toContain('default: 12,');
    await box.press('Control+Shift+z');
    await user.slider('radius').press('ArrowRight');
    await soon(() => box.inputValue()).toBe('9');

    await user.field('Scenario').selectOption('scenic-steamroller');
    expect(await user.slider('elements').inputValue()).toBe('5');
    await user.slider('elements').press('ArrowRight');
    await soon(() => user.figureBox('elements').inputValue()).toBe('d3+4');
  });

  it('says plainly what is wrong with a line, under it and in sight', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter', editor: true });
    const { page } = user;
    await page.locator('.cm-line', { hasText: 'name: Dominate' }).evaluate((line) => line.scrollIntoView(false));
    await page.locator('.cm-line', { hasText: 'name: Dominate' }).click();
    await page.keyboard.press('End');
    await page.keyboard.type(': II');
    await soon(() => user.field('Problems').innerText()).toMatch(/Line 3\s+This text has a colon.*"Dominate: II"/);
    const line = await page.locator('.cm-line', { hasText: 'name: Dominate' }).boundingBox();
    const strip = await user.field('Problems').boundingBox();
    expect(line.y).toBeGreaterThanOrEqual(0);
    expect(line.y + line.height).toBeLessThan(strip.y);
    expect(strip.y + strip.height).toBeLessThanOrEqual(801);

    await user.field('Scenario text').fill(DOMINATE.replace('    by:', '      by:'));
    await soon(() => user.field('Problems').innerText()).toMatch(
      /Line 20\s+This line starts with 6 spaces, expected 4/,
    );
  });

  it("gives each half of Invade's heat map its own side's figure", async () => {
    const user = await atWork(open, 'invade', 4);
    await user.field('Heat map').check();
    await user.finished();
    const [a, b] = await Promise.all(
      ['a', 'b'].map((side) => user.page.getByText(new RegExp(`^${side} does better: \\d+%`)).boundingBox()),
    );
    expect(a.y + a.height).toBeLessThan(b.y);
  });

  it('on a phone, scrolls under a swipe, moves a zone once it is tapped, and keeps the change in sight', async () => {
    const user = await atWork(open, 'dominate', 4, { width: 360, context: { hasTouch: true, isMobile: true } });
    const { page } = user;
    await user.button('Pin as baseline').tap();
    const screen = await page.context().newCDPSession(page);
    const swipeUp = async () => {
      await page.evaluate(() => scrollTo(0, 0));
      const { x, y, width, height } = await user.button('Move centre').boundingBox();
      const touch = (type, up) =>
        screen.send('Input.dispatchTouchEvent', {
          type,
          touchPoints: up === undefined ? [] : [{ x: x + width / 2, y: y + height / 2 - up }],
        });
      await touch('touchStart', 0);
      for (const up of [10, 20, 30, 40, 40]) await touch('touchMove', up);
      await touch('touchEnd');
    };
    await swipeUp();
    await soon(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await user.myScenarios()).toEqual([]);
    await user.button('Move centre').tap();
    expect(await user.field('From edge a').inputValue()).toBe('24');

    await swipeUp();
    await soon(async () => Number(await user.field('From edge a').inputValue())).toBeGreaterThan(32);
    await user.finished();
    const change = page.locator('.glance .change').first();
    expect(await user.figure('first_share', 'change')).toContain((await change.innerText()).replace('change ', ''));
    const { y, height } = await change.boundingBox();
    expect(y + height).toBeLessThanOrEqual(800);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
  });
});
