import { spawnSync } from 'node:child_process';
import { chmodSync, existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { CLI, evenground, ROOT, scratch } from '../../support/project.js';
import { cases } from '../../support/seeded.js';
import { atWork, ROUTES, soon, WORKBENCH } from '../../support/workbench.js';

const DOMINATE = readFileSync(join(ROOT, 'scenarios/kings-of-war/dominate.yaml'), 'utf8');
const MANY = cases(600, 150);
const withRadius = (radius) => DOMINATE.replace('default: 12', `default: ${radius}`);

it.runIf(process.platform === 'linux')('the command writes one file, and hands it to the browser', async () => {
  const cwd = scratch({ browser: '#!/bin/sh\necho "$1" > "$0.opened"\n' });
  chmodSync(join(cwd, 'browser'), 0o755);
  const env = { PATH: process.env.PATH, BROWSER: join(cwd, 'browser') };
  expect(spawnSync(process.execPath, [CLI, 'workbench', '--out', 'my bench.html'], { cwd, env }).status).toBe(0);
  await soon(() => existsSync(join(cwd, 'browser.opened')) && readFileSync(join(cwd, 'browser.opened'), 'utf8')).toBe(
    `${pathToFileURL(join(cwd, 'my bench.html'))}\n`,
  );
  expect(readFileSync(join(cwd, 'my bench.html')).equals(readFileSync(WORKBENCH))).toBe(true);
  expect((await evenground('workbench --no-open --out browser/x.html', cwd)).status).toBe(2);
});

inChromium('designing in the workbench', (open) => {
  it('keeps the table, the sliders and the text in step, with the comments', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter', editor: true });
    const diameter = async () => (await user.button('Move centre').boundingBox()).width;
    const usual = await diameter();
    await user.drag(/Resize centre/, -3, 0);
    expect(await user.slider('radius').inputValue()).toBe('9');
    expect(await user.field('Scenario text').innerText()).toContain('default: 9,');
    expect(await user.text()).toBe(withRadius(9));

    await user.slider('radius').fill('6');
    await soon(diameter).toBeCloseTo(usual / 2, 0);
    expect(await user.text()).toBe(withRadius(6));

    await user.field('Scenario text').fill(withRadius(18));
    await soon(() => user.slider('radius').inputValue()).toBe('18');
    expect(await diameter()).toBeCloseTo(1.5 * usual, 0);

    await user.drag('Move centre', 4, -3);
    await user.drag(/second player's deployment/, 0, 2);
    expect(await user.text()).toBe(
      withRadius(18)
        .replace('x: width / 2, y: depth / 2', 'x: width / 2 + 4, y: depth / 2 - 3')
        .replace('\n\nzones:', '\n  deploy_second: 10\n\nzones:'),
    );
  });

  it('marks problems in place, keeps the last table, and refuses a control that would break the scenario', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter', editor: true });
    await user
      .field('Scenario text')
      .fill(DOMINATE.replace('radius: radius', 'radius: radus').replace('game-end', 'game-edn'));
    await soon(() => user.page.locator('.cm-lintRange-error').allInnerTexts()).toEqual(['radius', 'when']);
    expect(await user.field('Problems').innerText()).toMatch(/Line 13.*Did you mean "radius".*Line 17.*"game-end"/s);
    expect(await user.slider('radius').isDisabled()).toBe(true);
    expect(await user.page.locator('.board svg').textContent()).toContain('centre');

    await user.field('Scenario').selectOption('total-recall');
    await user.set('inner', 11);
    expect(await user.said()).toMatch(/outer/);
    expect(await user.figureBox('inner').inputValue()).toBe('3');
    await user.set('inner', '127 mm');
    expect(await user.slider('inner').inputValue()).toBe('5');
  });

  it('streams figures whose intervals narrow, and starts again at each change', async () => {
    const user = await atWork(open, 'dominate', 100_000);
    const error = async () => Number(/±([\d.]+)/.exec(await user.figure('a_share'))?.[1] ?? 50);
    const played = async () => Number(await user.field('Games played').getAttribute('value'));
    await soon(played).toBeGreaterThan(0);
    const early = await error();
    await soon(played).toBeGreaterThan(Math.max(MANY, 3 * (await played())));
    expect(await error()).toBeLessThan(early);
    expect(await user.page.locator('.results .answer').count()).toBe(0);
    await user.slider('radius').fill('8');
    expect(await played()).toBeLessThan(MANY);
  });

  it('shows the paired difference from a pinned baseline, as the command line finds it', async () => {
    const user = await atWork(open, 'dominate', 60, { model: 'scatter' });
    await user.press('Pin as baseline');
    await user.finished();
    expect(await user.figure('spread_mean', 'change')).toMatch(/^0 from the baseline/);
    await user.slider('radius').fill('8');
    await user.finished();
    expect(await user.page.locator('.results .answer').innerText()).toContain(
      'Dominate with radius 8" beside Dominate with radius 12"',
    );
    await user.go('Share');
    expect(await user.field('The command').inputValue()).toBe(
      'evenground compare dominate --with radius=8 --model scatter --games 60',
    );
    expect(await user.download('↓ compare.csv')).toBe((await user.runCommand())('compare.csv'));

    await user.go('Draw');
    await user.press('Pin again');
    await user.field('Scenario').selectOption('dominate-box');
    await user.finished();
    await user.go('Share');
    expect(await user.download('↓ compare.csv')).toBe((await user.runCommand())('compare.csv'));
  });

  it('draws the heat map, and steps through a game', async () => {
    const user = await atWork(open, 'dominate', 20);
    await user.field('Heat map').check();
    await user.finished();
    expect(await user.page.locator('.board svg').textContent()).toMatch(/first \d+% · second \d+%/);
    expect(await user.page.locator('.board circle').count()).toBeGreaterThan(50);

    await user.go('Replay');
    await user.press('Next game');
    const title = /<h1>(.*?)<\/h1>/.exec((await evenground('show dominate --game 1')).stdout)[1];
    await user.page.getByRole('heading', { name: title }).waitFor();
    await user.press('Next →');
    await user.page.keyboard.press('ArrowRight');
    expect(await user.page.locator('.replay h3:visible').innerText()).toBe("Round 1: side a's turn");
  });

  it('undoes a whole drag at a stroke, and keeps the work and its past through a reload', async () => {
    const user = await atWork(open, 'dominate', 1, { editor: true });
    const radius = () => user.slider('radius').inputValue();
    await user.drag(/Resize centre/, -5, 0);
    await user.field("Side b's bot").selectOption('rush');
    await user.page.reload();
    expect([await radius(), await user.field("Side b's bot").inputValue()]).toEqual(['7', 'rush']);
    await user.press('Undo');
    await user.page.keyboard.press('Control+z');
    await soon(radius).toBe('12');
    await user.press('Redo');
    await soon(radius).toBe('7');

    await user.field('Scenario text').fill('zones: [half typed');
    await user.page.reload();
    expect(await user.text()).toBe('zones: [half typed');
    expect(await radius()).toBe('7');
  });

  it('works by keyboard alone', async () => {
    const user = await atWork(open, 'hold-the-line', 1, { editor: true });
    const { keyboard } = user.page;
    const tabTo = async (target, key = 'Tab') => {
      for (
        let presses = 0;
        presses < 80 && !(await target.evaluate((one) => one === document.activeElement));
        presses++
      )
        await keyboard.press(key);
    };
    await tabTo(user.field('Scenario'));
    await keyboard.type('domin');
    await tabTo(user.slider('radius'));
    await keyboard.press('ArrowLeft');
    await tabTo(user.button('Move centre'));
    await keyboard.press('ArrowUp');
    await keyboard.press('Shift+ArrowUp');
    await tabTo(user.button(/Resize centre/));
    await keyboard.press('ArrowLeft');
    await tabTo(user.field('Scenario text'));
    await keyboard.press('Control+Home');
    await keyboard.type('# mine\n');
    await tabTo(user.button('Share'), 'Shift+Tab');
    await keyboard.press('Enter');
    await tabTo(user.button('Download dominate.yaml'));
    const [file] = await Promise.all([user.page.waitForEvent('download'), keyboard.press('Space')]);
    expect(readFileSync(await file.path(), 'utf8')).toBe(
      `# mine\n${withRadius(11).replace('y: depth / 2', 'y: depth / 2 + 0.75')}`,
    );
  });

  it('a scroll that starts on a slider only scrolls, while a slide or a tap moves it', async () => {
    const user = await atWork(open, 'dominate', 1, { width: 360, context: { hasTouch: true, isMobile: true } });
    const screen = await user.page.context().newCDPSession(user.page);
    const state = async () => [await user.figureBox('radius').inputValue(), await user.slider('radius').inputValue()];
    /** From so far along the slider. Returns how far the page scrolled. */
    async function swipe(along, right, down) {
      await user.slider('radius').evaluate((slider) => slider.scrollIntoView({ block: 'center' }));
      const before = await user.page.evaluate(() => scrollY);
      const { x, y, width, height } = await user.slider('radius').boundingBox();
      const touch = (type, ...touchPoints) => screen.send('Input.dispatchTouchEvent', { type, touchPoints });
      const at = (part) => ({ x: x + along * width + part * right, y: y + height / 2 + part * down });
      await touch('touchStart', at(0));
      // It rests before it lifts, so that the page does not glide on.
      if (right || down) for (const part of [0.04, 0.2, 0.5, 0.8, 1, 1]) await touch('touchMove', at(part));
      await user.page.waitForTimeout(150);
      await touch('touchEnd');
      return (await user.page.evaluate(() => scrollY)) - before;
    }
    for (const [along, right, down] of [
      [0.8, 0, 120],
      [0.1, 40, -120],
      [1 / 3, -20, 100],
    ]) {
      expect(Math.abs(await swipe(along, right, down))).toBeGreaterThan(50);
      expect(await state()).toEqual(['12', '12']);
    }
    await user.page.reload();
    expect([await user.myScenarios(), await user.button('Undo').getAttribute('aria-disabled')]).toEqual([[], 'true']);

    await swipe(1 / 3, 100, 6);
    await soon(async () => Number((await state())[0])).toBeGreaterThan(20);
    await user.button('Undo').tap();
    await soon(state).toEqual(['12', '12']);
    await swipe(0.1, 0, 0);
    await soon(async () => Number((await state())[0])).toBeLessThan(6);
  });

  it("works by touch at a phone's width, where no view scrolls sideways", async () => {
    const user = await atWork(open, 'dominate', 2, { width: 360, context: { hasTouch: true } });
    await user.button('Move centre').tap();
    await user.page.evaluate(() => scrollTo(0, 0));
    const { x, y } = await user.button(/Resize centre/).boundingBox();
    const screen = await user.page.context().newCDPSession(user.page);
    for (const [type, touchPoints] of [
      ['touchStart', [{ x: x + 13, y: y + 13 }]],
      ['touchMove', [{ x: x + 35, y: y + 30 }]],
      ['touchEnd', []],
    ])
      await screen.send('Input.dispatchTouchEvent', { type, touchPoints });
    await soon(async () => Number(await user.slider('radius').inputValue())).toBeGreaterThan(16);
    await user.finished();
    expect(await user.page.locator('.glance').innerText()).toContain(await user.figure('first_share'));
    for (const view of Object.keys(ROUTES)) {
      for (const tab of ROUTES[view]) await user.button(tab).tap();
      if (view === 'Replay') await user.button('Next →').waitFor();
      expect([view, await user.page.evaluate(() => document.documentElement.scrollWidth)]).toEqual([view, 360]);
    }
  });
});
