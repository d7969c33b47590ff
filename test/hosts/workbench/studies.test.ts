// Each study gives its command's answer, and neither it nor its form is lost. Scatter plays them, since it is quick.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { ROOT } from '../../support/project.js';
import { atWork, soon } from '../../support/workbench.js';

const example = (name) => readFileSync(join(ROOT, 'docs/examples', name));

inChromium("the workbench's studies", (open) => {
  const scattering = (scenario) => atWork(open, scenario, 2, { model: 'scatter' });

  async function expectTheCommandsOwn(user, file, warning = '') {
    expect(await user.page.locator('.view').innerText()).not.toMatch(/\s--[a-z]/);
    expect(await user.download(`↓ ${file}`)).toBe((await user.runCommand(warning))(file));
  }

  it('tune finds a change, which one press makes and one undoes', async () => {
    const user = await scattering('dominate');
    await user.slider('radius').fill('2');
    await user.go('Tune');
    await user.press('Set my own goals');
    await user.press('Drop goal 1');
    await user.press('Choose what may change');
    await user.field('Values').fill('2 to 14 by 4');
    await user.page.getByText('Now 2". Tries 2", 6", 10" and 14".').waitFor();
    await user.enter('Figure', '30');
    const [, radius] = /^Dominate: use radius (\d+)"/.exec(await user.answer());
    await expectTheCommandsOwn(user, 'tune.csv');
    expect(await user.field('The command').inputValue()).toContain('draw_rate<=30%');
    expect(await user.slider('radius').inputValue()).toBe('2');

    await user.press('Use this');
    await user.page.getByText('Your scenario has this now').waitFor();
    expect(await user.slider('radius').inputValue()).toBe(radius);
    expect(await user.page.getByText('out of date').count()).toBe(0);
    expect(await user.download('↓ dominate.tuned.yaml')).toBe(await user.text());
    await user.press('Undo');
    await soon(() => user.slider('radius').inputValue()).toBe('2');
  });

  it('a form and its answer outlast a change of view, a typo, Stop and a reload', async () => {
    const user = await scattering('dominate');
    await user.slider('radius').fill('10');
    await user.go('Sweep');
    await user.field('Values').fill('10..16:3');
    await user.enter('Games for each', 20);
    const answer = await user.answer();
    expect(answer).toMatch(/^Dominate: /);
    expect(await user.page.locator('figure svg [aria-label=line]').count()).toBeGreaterThan(2);
    const sweep = await user.download('↓ sweep.csv');
    expect(sweep).toBe((await user.runCommand())('sweep.csv'));

    await user.enter('Values', '9..3');
    expect(await user.page.locator('.view .fault[role=alert]').innerText()).toContain('expected a rising range');
    await user.go('Replay');
    await user.go('Sweep');
    await user.page.reload();
    expect([await user.field('Values').inputValue(), await user.answer()]).toEqual(['9..3', answer]);

    await user.field('Model').selectOption('battle');
    await user.field('Values').fill('6, 9');
    await user.enter('Games for each', 50_000);
    await user.page.getByText(/to go/).waitFor();
    await user.press('Stop');
    expect(await user.answer()).toMatch(/^Partial/);
    await user.field('Answers so far').selectOption({ index: 1 });
    await user.page.getByText(/from before a change to the .*model/).waitFor();
    expect(await user.download('↓ sweep.csv')).toBe(sweep);
    expect(await user.download('↓ report.html')).toContain('<svg');
    await user.press('Open it as it was');
    await soon(() => user.field('Model').inputValue()).toBe('scatter');
  });

  it('a run that a reload cut short goes on from the games that it had', async () => {
    const user = await atWork(open, 'dominate', 1, { context: {} });
    const played = async () => Number(await user.page.locator('.playing progress').getAttribute('value'));
    await user.go('Sweep');
    await user.field('Values').fill('6, 9');
    await user.enter('Games for each', 50_000);
    await user.page.getByText(/to go/).waitFor();
    const early = await played();
    // It is saved with the first games that end a second or more after the last save.
    await user.page.waitForTimeout(1500);
    for (let batch = 0; batch < 2; batch++) await soon(played).toBeGreaterThan(await played());
    await user.page.addInitScript(() =>
      new MutationObserver(() => {
        window.firstCount ??= document.querySelector('.playing progress[max]')?.value;
      }).observe(document, { subtree: true, childList: true, attributes: true }),
    );
    await user.page.reload();
    await user.page.getByText(/of 100,000 games/).waitFor();
    const resumed = await user.page.evaluate(() => window.firstCount);
    expect(early).toBeGreaterThan(0);
    expect(resumed).toBeGreaterThanOrEqual(early);
    await soon(played).toBeGreaterThan(resumed);
  });

  it('a run that was stopped can be finished, to the same bytes', async () => {
    const user = await atWork(open, 'dominate', 1);
    await user.go('Sweep');
    await user.field('Values').fill('6, 9');
    // Pressed from within the page, so that the run cannot finish first.
    await user.page.locator('.view').evaluate((view) => {
      new MutationObserver((_, observer) => {
        if (!(view.querySelector('progress')?.value > 0)) return;
        view.querySelector('.playing button').click();
        observer.disconnect();
      }).observe(view, { subtree: true, attributes: true });
    });
    await user.enter('Games for each', 16);
    expect(await user.answer()).toMatch(/^Partial/);
    await user.page.reload();
    await user.page.getByText(/^Stopped after [1-9]\d? games/).waitFor();
    await user.press('Go on');
    await soon(user.answer).toMatch(/^Dominate: /);
    await expectTheCommandsOwn(user, 'sweep.csv');
  });

  it('audit asks it of the scenario, or of its change from the baseline', async () => {
    const user = await scattering('dominate');
    await user.press('Pin as baseline');
    await user.slider('radius').fill('16');
    await user.go('Audit');
    await user.enter('Games for each', 10);
    expect(await user.answer()).not.toContain('radius 12"');
    await user.field('What to audit').selectOption('change');
    await user.press('Run the audit');
    await soon(user.answer).toContain('radius 12"');
    await expectTheCommandsOwn(user, 'audit.csv');
  });

  it("counts keep the scenario's army size, and have their own sizes, counts and terrain", async () => {
    const user = await scattering('scenic-steamroller');
    const rows = () => user.page.locator('.report table').first().locator('tbody tr').count();
    await user.go('Counts');
    await user.enter('Games for each', 6);
    await user.page.getByRole('columnheader', { name: 'Too few elements' }).waitFor();
    expect(await rows()).toBe(4 * 6);

    await user.go('Draw');
    await user.page.getByText('Table, armies and rounds').click();
    await user.set('army_points', 50);
    await user.set('elements', 4);
    await user.go('Counts');
    await user.press('Compare the counts');
    await soon(rows).toBe(5);

    await user.field('Army sizes').fill('35, 75');
    await user.drop({ 'club.csv': example('terrain.csv') });
    await soon(user.said).toBe("Took club.csv for the event's whole terrain.");
    await user.press('Change the event');
    await user.field('Tables').fill('3');
    await user.page.getByLabel('square that the terrain would fill').fill('18');
    await user.go('Counts');
    await user.enter('Counts to try', '4-5');
    await soon(rows).toBe(2 * 2);
    await user.page.getByText(/Your box holds \d+ pieces for 3 tables/).waitFor();
    await expectTheCommandsOwn(user, 'plan.csv');
    expect(await user.field('The command').inputValue()).toContain('--set terrain_square=18');
  });

  it("an event's rounds are chosen from the ticked scenarios, one's own among them", async () => {
    const user = await scattering('dominate');
    await user.slider('radius').fill('9');
    await user.drop({ 'tp.csv': example('tournament-points.csv') });
    await user.field('Event rounds').fill('3');
    await user.press('Next: choose the rounds');
    await user.page.getByRole('checkbox', { name: 'Invade', exact: true }).uncheck();
    await user.page.getByRole('checkbox', { name: 'My Dominate' }).check();
    await user.enter('Games for each', 6);
    await user.page.getByText('With your tournament points').waitFor();
    await expectTheCommandsOwn(user, 'event.csv');
    const line = await user.field('The command').inputValue();
    expect(line).toMatch(/ \.\/dominate\.yaml --event-rounds 3/);
    expect(line).not.toMatch(/ (invade|dominate) /);
  });

  it('real results are weighed, and a sheet that could be read two ways is asked about', async () => {
    const user = await scattering('dominate');
    await user.drop({ 'spring open.csv': example('results.csv') });
    await soon(user.said).toBe("Took spring open.csv for an event's real results.");
    await user.enter('Games for each', 10);
    expect(await user.answer()).toContain('Scenic Steamroller');

    // The first player wins each of these, once the page has been told what "Start" holds.
    const rows = Array.from({ length: 20 }, (_, k) => (k % 2 ? 'The hill;1;5;15' : 'The hill;0;15;5'));
    await user.drop({ 'club.csv': ['Mission;Start;Score 1;Score 2', ...rows].join('\n') });
    await user.page.getByText('Found 20 games').waitFor();
    await user.page.getByText('Columns', { exact: true }).click();
    await user.field('Who went first').selectOption('Start');
    await user.press('Read "0" as side a and "1" as side b');
    await user.page.getByText('What the cells mean', { exact: true }).click();
    await user.field('Mission: The hill').selectOption('dominate');
    await user.press('Weigh the results');
    await soon(user.answer).toMatch(/^dominate.* first player.* 20 /i);
    await expectTheCommandsOwn(user, 'summary.csv');
  });

  it('a pack prints, from their own terrain', async () => {
    const user = await atWork(open, 'dominate', 1);
    await user.choose('File for terrain', { 'club.csv': example('terrain.csv') });
    await soon(() => user.field('Terrain').innerText()).toContain('club.csv');
    await user.go('Set up');
    await user.drop({ 'tp.csv': example('tournament-points.csv') });
    await soon(() => user.chosen('Tournament points')).toBe('tp.csv');
    await user.field('Tables').fill('2');
    await user.go('Pack');
    await user.field('Largest edge').fill('50%');
    await user.enter('Games for each', 12);
    await user.press('Show the tables');
    const pack = user.page.frameLocator('iframe');
    await soon(() => pack.locator('h1').allInnerTexts()).toEqual(['Table 1: Dominate', 'Table 2: Dominate']);
    await pack
      .locator('body')
      .evaluate((body) => addEventListener('beforeprint', () => body.setAttribute('data-printed', '')));
    await user.press('Print the tables');
    await pack.locator('body[data-printed]').waitFor();
    const unplayed = /Kings of War has no rules for crater or hazard/;
    expect(await user.page.locator('body').innerText()).toMatch(unplayed);
    await expectTheCommandsOwn(user, 'tables.html', expect.stringMatching(unplayed));
    expect(await user.download('↓ players-pack.html')).toContain('1,200 or more');
  });
});
