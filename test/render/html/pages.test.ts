import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { evenground, scratch, typed } from '../../support/project.js';

const NAME = '<script>alert(1)</script>';
const FILES = {
  'odd.yaml': `{format: 1, id: odd, name: "${NAME}", system: kings-of-war, params: {radius: {type: length, default: 9}},
    zones: {"=1+1 <img src=x>": {circle: {x: 36, y: 24, radius: radius}}}, scoring: [{when: game-end, hold: "=1+1 <img src=x>"}],
    rulings: [{basis: ours, rule: "</li>${NAME}"}]}`,
  'army.csv': `name,count,cost,width,depth,strength,speed,attacks,melee,defence,rout\n${NAME},3,100,4,3,3,6,20,3,4,14\n=1+1,2,100,4,3,3,6,20,3,4,14\n`,
};

inChromium('a report', (open) => {
  it('writes army sizes along an axis in full', async () => {
    const cwd = scratch();
    await evenground('sweep dominate --model scatter --games 2 --vary army_points=500..2000:100', cwd);
    const page = await open(join(cwd, 'reports/latest/report.html'));
    const ticks = await page.locator('[aria-label="x-axis tick label"]').first().locator('text').allTextContents();
    expect(ticks).toContain('1000');
  });

  it.each([
    'run odd.yaml dominate',
    'sweep odd.yaml --vary radius=6,9',
    'sweep odd.yaml --vary radius=6,9 --vary rounds=4,5',
    'compare odd.yaml --with radius=6',
    'tune odd.yaml --vary radius=6,9 --goal draw_rate<=0.95',
    'explain odd.yaml --set rounds=2',
    'audit odd.yaml --games 2 --set army_points=500 --set rounds=2',
  ])('of "%s" opens offline, fits a phone, and keeps names as text', async (command) => {
    const cwd = scratch(FILES);
    expect((await evenground(command.replace(' odd.yaml', ' --games 8 --army army.csv odd.yaml'), cwd)).status).toBe(0);
    const page = await open(join(cwd, 'reports/latest/report.html'), { width: 375 });
    expect(await page.locator('script, img').count()).toBe(1);
    expect(await page.locator('.answer').innerText()).toContain(NAME);
    expect(await page.locator('figure svg').count()).toBeGreaterThanOrEqual(3);
    await page.locator('details.game summary').first().click();
    await page.getByRole('button', { name: 'Next' }).first().click();
    expect(await page.locator('div.shown h3').first().innerText()).toMatch(/^Round 1/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(375);
  });

  it('states the rules, and has a paragraph to copy and a picture to save', async () => {
    const cwd = scratch(FILES);
    await evenground('run odd.yaml --games 8 --army army.csv', cwd);
    const page = await open(join(cwd, 'reports/latest/report.html'));
    expect(await page.locator('.stated').innerText()).toContain('=1+1 <img src=x>: a circle');
    expect(await page.locator('figure', { hasText: 'Who holds each zone' }).innerText()).toContain('Second holds');
    await page.evaluate(() =>
      addEventListener('copy', () => Object.assign(window, { copied: String(getSelection()) })),
    );
    await page.getByRole('button', { name: 'Copy the paragraph' }).click();
    expect(await page.evaluate('copied')).toContain(await page.locator('.answer').innerText());
    const [download] = await Promise.all([page.waitForEvent('download'), page.getByText('Save the picture').click()]);
    const picture = readFileSync(await download.path());
    expect([picture.toString('latin1', 1, 4), picture.readUInt32BE(16)]).toEqual(['PNG', 1280]);
  });

  it('gives a command that repeats it', async () => {
    const cwd = scratch(FILES);
    await evenground(
      [
        'sweep',
        'odd.yaml',
        '--vary',
        'radius=6..9:3',
        '--games',
        '4',
        '--seed',
        "it's mine",
        '--set',
        'rounds=3',
        '--out',
        'first',
      ],
      cwd,
    );
    const command = await (await open(join(cwd, 'first/report.html'))).locator('pre').innerText();
    await typed(command, cwd);
    expect(readFileSync(join(cwd, 'reports/latest/sweep.csv'), 'utf8')).toBe(
      readFileSync(join(cwd, 'first/sweep.csv'), 'utf8'),
    );
  });
});

inChromium('a replay', (open) => {
  it('steps through the turns by key, and ends by saying who holds what', async () => {
    const cwd = scratch(FILES);
    await evenground('show odd.yaml --army army.csv --set extra_round=0 --game 0 --out game.html', cwd);
    const page = await open(join(cwd, 'game.html'));
    const comment = page.locator('div.shown');
    expect(await comment.innerText()).toMatch(/^Deployment/);
    for (let turn = 0; turn < 12; turn++) await page.keyboard.press('ArrowRight');
    expect(await comment.innerText()).toMatch(
      /^Round 6: side b's turn.*The game ends.*=1\+1 <img src=x>: ((contested, so )?\w+ holds it|empty)/s,
    );
    expect(await page.getByRole('button', { name: 'Next' }).isDisabled()).toBe(true);
    expect(await page.locator('script, img').count()).toBe(1);
  });
});
