// Whatever is deleted or replaced can be brought back, and Undo takes back the last thing done.
import { expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { atWork, called, handling, shipped, soon, WORKBENCH } from '../../support/workbench.js';

const RESULTS = shipped('docs/examples/results.csv');

const sorted = (user) => async () => (await user.myScenarios()).sort();
const inBin = (user) => () => user.field('Bin').locator('li b').allInnerTexts();

/** Nothing holds old.csv after this, nor the version with a radius of 7. */
async function replaceArmyAndUndoRadius(user) {
  for (const name of ['old.csv', 'new.csv']) {
    await user.drop({ [name]: `name,count,notes\nChampion,2,${name}\n` });
    await soon(() => user.chosen("Side a's army")).toBe(name);
  }
  await user.set('radius', 7);
  await user.press('Undo');
  await user.set('radius', 9);
}

inChromium("the workbench's bin and history", (open) => {
  const begin = (options) => atWork(open, 'dominate', 1, { model: 'scatter', ...options });

  async function withScenarios(...names) {
    const user = await begin();
    await user.drop(Object.fromEntries(names.map((name) => [`${name}.yaml`, called(name)])));
    await soon(sorted(user)).toEqual(names);
    await user.press('My scenarios');
    return user;
  }

  it('a double click on Delete deletes one scenario, and Undo brings back that one and changes nothing else', async () => {
    const user = await withScenarios('Ford', 'Hill', 'Mill');
    await user.enter('Seed', 'changed');
    await user.page.reload();
    const [, second] = await user.myScenarios();
    await user.card(second).button('Delete').dblclick({ delay: 30 });
    await soon(inBin(user)).toEqual([second]);
    expect(await user.myScenarios()).toHaveLength(2);
    await user.press('Undo');
    await soon(sorted(user)).toEqual(['Ford', 'Hill', 'Mill']);
    expect([await user.said(), await user.field('Seed').inputValue()]).toEqual([
      `Undone: deleting "${second}".`,
      'changed',
    ]);

    await user.card('Ford').press('Delete');
    await user.page.reload();
    await user.press('Undo');
    await soon(() => user.chosen('Scenario')).toBe('Ford');
  });

  it('deleted scenarios wait in the bin, for any tab, until it is emptied', async () => {
    const user = await withScenarios('Ford', 'Hill', 'Mill');
    for (const name of ['Hill', 'Mill']) await user.card(name).press('Delete');
    const other = await user.newTab();
    await other.press('My scenarios');
    await soon(inBin(other)).toEqual(['Mill', 'Hill']);
    await other.press('Bring back Hill');
    await soon(sorted(user)).toEqual(['Ford', 'Hill']);

    await other.button('Empty the bin').dblclick();
    expect(await inBin(other)()).toEqual(['Mill']);
    await other.press('Delete for good');
    await soon(inBin(user)).toEqual([]);
    await user.press('Undo');
    expect(await user.said()).toMatch(/^Not undone: deleting "Mill"/);
  });

  it('a scenario can be deleted, and brought back, when the browser has no room left', async () => {
    const user = await withScenarios('Ford', 'Hill');
    await user.fillStorage();
    await user.card('Hill').press('Delete');
    await soon(inBin(user)).toEqual(['Hill']);
    await user.press('Bring it back');
    await soon(sorted(user)).toEqual(['Ford', 'Hill']);
  });

  it('"Restore it" leaves alone another scenario of the same file name, and keeps what it does replace', async () => {
    const user = await begin();
    await user.drop({ 'scenario.yaml': called('Ford') });
    await user.page.getByRole('heading', { name: 'Ford' }).waitFor();
    await user.press('Pin as baseline');
    await user.drop({ 'scenario.yaml': called('Hill') });
    await soon(() => user.chosen('Scenario')).toBe('Hill');
    await user.press('Restore it');
    await soon(() => user.chosen('Scenario')).toBe('Ford');
    expect(await sorted(user)()).toEqual(['Ford', 'Hill']);

    await user.page.getByText('The text').click();
    await user.field('Scenario text').fill(called('Deep ford'));
    await user.press('Restore it');
    await user.press('My scenarios');
    await user.press('Bring back Deep ford');
    await soon(sorted(user)).toEqual(['Deep ford', 'Ford', 'Hill']);
  });

  it('a version that was undone, and an army that was replaced, are in the bin', async () => {
    const user = await begin();
    await replaceArmyAndUndoRadius(user);
    await user.press('My scenarios');
    await soon(inBin(user)).toEqual(['My Dominate', 'old.csv']);
    expect(await user.download('Download My Dominate from the bin')).toContain('default: 7,');
    await user.press('Bring back old.csv');
    await soon(() => user.chosen("Side a's army")).toBe('old.csv');
    await soon(inBin(user)).toEqual(['new.csv', 'My Dominate']);
  });

  it.each(['reloaded', 'left'])('nothing misses the bin when the page is %s before a slow disk has it', async (end) => {
    const user = await begin({ context: {} });
    await user.press('My scenarios');
    const busy = (await user.newTab()).page;
    // Every write waits behind this one, which lasts as long as its tab.
    await busy.evaluate(async () => {
      const opening = indexedDB.open('evenground-backups');
      await new Promise((opened) => opening.addEventListener('success', opened));
      const store = opening.result.transaction('backups', 'readwrite').objectStore('backups');
      const again = () => store.count().addEventListener('success', again);
      again();
    });
    await user.go('Draw');
    await replaceArmyAndUndoRadius(user);
    const address = user.page.url();
    await user.page.goto(end === 'left' ? 'about:blank' : address);
    await busy.close();
    const later = end === 'left' ? handling(await user.page.context().newPage()) : user;
    if (end === 'left') await later.page.goto(address);
    await later.press('My scenarios');
    await soon(inBin(later)).toEqual(['My Dominate', 'old.csv']);

    await later.press('Empty the bin');
    await later.press('Delete for good');
    await soon(inBin(later)).toEqual([]);
    expect(await later.page.evaluate(() => Object.keys(localStorage).filter((key) => /unwritten/.test(key)))).toEqual(
      [],
    );
  });

  it('no sheet displaces a good file of results unasked, and Undo takes back a dropped event file', async () => {
    const user = await begin();
    const file = () => user.chosen('Real games');
    await user.set('radius', 7);
    await user.drop({ 'spring.csv': RESULTS });
    await soon(file).toBe('spring.csv');
    for (const [name, text] of Object.entries({
      'nil.csv': '',
      'bare.csv': 'scenario,winner\n',
      'odd.csv': 'A,B\n1,2\n',
    })) {
      await user.drop({ [name]: text });
      await soon(user.said).toMatch(new RegExp(`^${name}.*found no`));
      expect(await file()).toBe('spring.csv');
    }
    await user.press('Use it, and say how to read it');
    await soon(file).toBe('odd.csv');
    await user.press('Undo');
    await soon(file).toBe('spring.csv');

    await user.go('Draw');
    await user.drop({ 'club.csv': shipped('docs/examples/terrain.csv') });
    await soon(user.said).toContain('for terrain');
    await user.drop({ 'tp.csv': shipped('docs/examples/tournament-points.csv') });
    await soon(user.said).toContain('tournament points');
    await user.field('Event rounds').pressSequentially('12');
    await user.page.reload();
    await user.press('Undo');
    await soon(() => user.field('Event rounds').inputValue()).toBe('5');
    await soon(() => user.chosen('Tournament points')).toBe('tp.csv');
    await user.press('Undo');
    await soon(() => user.chosen('Tournament points')).toBe('3 for a win, 1 for a draw');
    await user.go('Draw');
    expect([await user.chosen('Terrain'), await user.slider('radius').inputValue()]).toEqual(['club.csv', '7']);
  });

  it("a second tab says that a run is being played, and cannot discard the first tab's answer", async () => {
    const first = await atWork(open, 'dominate', 1, { context: {} });
    await first.go('Sweep');
    await first.field('Values').fill('6, 9');
    await first.enter('Games for each', 50_000);
    await first.page.getByText(/of 100,000 games/).waitFor();
    const second = await first.newTab();
    await second.go('Sweep');
    await second.page.getByText('Another tab is playing').waitFor();
    expect(await second.button('Discard it').count()).toBe(0);
    await first.press('Stop');
    await second.press('Discard it');
    await soon(() => first.button('Go on').count()).toBe(0);
    await second.press('Undo');
    await first.button('Go on').waitFor();

    // Stopped from within the page, so that it cannot finish first.
    await first.page.locator('.view').evaluate((view) => {
      new MutationObserver((_, observer) => {
        if (!view.querySelector('progress[max="16"]')) return;
        view.querySelector('.playing button').click();
        observer.disconnect();
      }).observe(view, { subtree: true, attributes: true, childList: true });
    });
    await first.enter('Games for each', 8);
    await first.page.getByText(/^Stopped after \d games?/).waitFor();
    // A phone freezes a tab that is out of sight, so this one hears nothing more.
    await second.page.addInitScript(() => Object.defineProperty(BroadcastChannel.prototype, 'onmessage', { set() {} }));
    await second.page.reload();
    await second.button('Discard it').waitFor();
    await first.press('Go on');
    await soon(first.answer).toMatch(/^Dominate: /);
    const answer = await first.answer();
    await second.press('Discard it');
    await soon(second.said).toContain('Another tab has finished that run');
    expect(await second.answer()).toBe(answer);
    await first.page.reload();
    expect(await first.answer()).toBe(answer);
  });

  it('asks the browser to keep the scenarios, and gives them all as one file that opens in another', async () => {
    const user = await begin({ context: {} });
    await user.page.addInitScript(() => {
      navigator.storage.persist = async () => (window.asked = true);
    });
    await user.page.reload();
    expect(await user.page.evaluate(() => window.asked)).toBeUndefined();
    // Together they are over the limit on any other file.
    const long = (name) => `${called(name)}# ${'é'.repeat(80_000)}\n`;
    await user.drop({
      'côte.yaml': long('Côte 🐉'),
      'hill.yaml': long('Hill'),
      'list.csv': 'name,count\nChampion,2\n',
    });
    await user.press('Pin as baseline');
    await user.press('My scenarios');
    await user.enter('Name of Hill', 'Our hill');
    await user.page.getByText('It has agreed to keep them').waitFor();
    const all = await user.download('Download all');

    expect(all.length).toBeGreaterThan(2 ** 20);

    const friend = handling(await open(WORKBENCH, { context: {} }));
    await friend.drop({ 'cut.json': all.slice(0, 5000) });
    await soon(friend.said).toContain('cut short');
    for (const said of ['2 new scenarios.', '0 new scenarios (you had 2 already).']) {
      await friend.choose('Open a file', { 'evenground-scenarios (1).json': all });
      await soon(friend.said).toContain(said);
    }
    expect(await friend.download('Download all')).toBe(all);
    await friend.card('Côte 🐉').press('Open');
    await friend.page.getByRole('heading', { name: 'Baseline: Côte 🐉' }).waitFor();
    expect([await sorted(friend)(), await friend.chosen("Side a's army")]).toEqual([
      ['Côte 🐉', 'Our hill'],
      'list.csv',
    ]);
  });
});
