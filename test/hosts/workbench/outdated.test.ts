// No table, figure or answer is shown as that of something else.
import { expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { atWork, shipped, soon } from '../../support/workbench.js';

const example = (name) => shipped(`docs/examples/${name}`);
const BROKEN = shipped('scenarios/kings-of-war/invade.yaml').replace('game-end', 'game-edn');

inChromium('what the workbench shows', (open) => {
  const scattering = (scenario) => atWork(open, scenario, 2, { model: 'scatter', editor: true });
  const mark = (user) => async () => (await user.page.locator('.outdated p').allInnerTexts()).join();
  const outdatedBy = (change) => `This answer is out of date. It is from before a change to ${change}.`;

  it("of a broken scenario is nothing of another's, however it was opened", async () => {
    const user = await scattering('dominate');
    async function expectNothingOfDominate() {
      for (const view of ['Handout', 'Replay', 'Sweep', 'Draw']) {
        await user.go(view);
        await user.page.getByText('cannot be played yet').waitFor();
        expect(await user.page.locator('main').innerText()).not.toMatch(/Dominate|radius|First player/);
        expect(await user.page.locator('main :is(svg, iframe)').count()).toBe(0);
      }
    }
    await user.finished();
    await user.drop({ 'mine.yaml': BROKEN });
    await user.press('Mend it in the editor');
    await expectNothingOfDominate();
    await user.page.reload();
    await expectNothingOfDominate();

    await user.field('Scenario').selectOption('dominate');
    await user.finished();
    await user.field('Scenario text').fill(BROKEN);
    await expectNothingOfDominate();
    await user.field('Scenario text').fill(BROKEN.replace('game-edn', 'game-end'));
    await user.page.getByRole('heading', { name: 'Invade' }).waitFor();
    expect(await user.field('Scenario text').evaluate((editor) => editor === document.activeElement)).toBe(true);
  });

  it('under Counts is marked when the terrain or the form changes', async () => {
    const user = await scattering('pillage');
    await user.go('Counts');
    await user.field('Counts to try').fill('4, 5');
    await user.field('Army sizes').fill('500');
    await user.enter('Games for each', 2);
    await user.answer();
    expect(await mark(user)()).toBe('');
    await user.drop({ 'club.csv': example('terrain.csv') });
    await soon(mark(user)).toBe(outdatedBy('the terrain and the number of tables'));
    await user.press('Undo');
    await soon(mark(user)).toBe('');
    await user.field('Army sizes').fill('750');
    await soon(mark(user)).toBe(outdatedBy('the values to try'));
  });

  it('under Real results is marked for another file or reading, which it can go back from', async () => {
    const user = await scattering('dominate');
    await user.drop({ 'spring.csv': example('results.csv') });
    await user.enter('Games for each', 2);
    await user.answer();
    await user.go('Draw');
    await user.slider('radius').fill('7');
    await user.go('Real results');
    await user.answer();
    expect(await mark(user)()).toBe('');
    await user.page.getByText('What the cells mean', { exact: true }).click();
    await user.field('winner: first').selectOption('second');
    await soon(mark(user)).toBe(outdatedBy('how the file is read'));
    await user.press('Forget my choices');
    await soon(mark(user)).toBe('');

    await user.drop({ 'spring.csv': `${example('results.csv')}Scenic Steamroller,second\n` });
    await user.page.reload();
    await soon(mark(user)).toBe(outdatedBy('the file of real games'));
    await user.press('Open it as it was');
    await soon(mark(user)).toBe('');
    await user.go('Draw');
    expect(await user.slider('radius').inputValue()).toBe('7');
  });

  it("under Rounds is never played under another scenario's system file of the same name", async () => {
    const user = await scattering('dominate');
    for (const [id, rounds] of Object.entries({ ford: 3, hill: 5 })) {
      await user.drop({
        [`${id}.yaml`]: `format: 1\nid: ${id}\nsystem: ./club.yaml\nscoring: [{ when: game-end, points: 1 }]\n`,
        'club.yaml': `format: 1\nid: club\nextends: kings-of-war\nparams: { rounds: ${rounds} }\n`,
      });
      await soon(user.myScenarios).toContain(id);
    }
    await user.go('Rounds');
    for (const name of ['ford', 'hill']) await user.page.getByRole('checkbox', { name }).check();
    await user.press('Choose the scenarios');
    await user.page.getByText('different files called "club.yaml"').waitFor();
  });

  it("under Rounds is played on the event's table and at its size, and is marked when those change", async () => {
    const user = await scattering('dominate');
    await user.go('Set up');
    for (const [label, value] of Object.entries({
      'Table width': '48',
      'Army size': '750',
      'Each table: pieces of terrain': '4',
    }))
      await user.field(label).fill(value);
    await user.go('Rounds');
    await user.page.getByText('Kings of War · 5 rounds · 8 tables · 48" wide · 750 points').waitFor();
    await user.enter('Games for each', 2);
    await user.answer();
    const expected = (await user.runCommand())('event.csv');
    expect((await user.field('The command').inputValue()).match(/--set \S+/g)).toEqual([
      '--set width=48',
      '--set army_points=750',
      '--set terrain_count=4',
    ]);
    expect(await user.download('↓ event.csv')).toBe(expected);

    await user.go('Draw');
    await user.slider('radius').fill('7');
    await user.go('Rounds');
    await user.answer();
    expect(await mark(user)()).toBe('');
    await user.go('Set up');
    await user.field('Army size').fill('1000');
    await user.go('Rounds');
    await soon(mark(user)).toBe(outdatedBy('the parameters'));
    await user.press('Undo');
    await user.drop({ 'tp.csv': example('tournament-points.csv') });
    await soon(mark(user)).toBe(outdatedBy('the tournament points'));
  });
});
