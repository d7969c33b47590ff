import { existsSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { describe, expect, it } from 'vitest';
import { inChromium } from '../support/browser.js';
import { fixture } from '../support/project.js';
import { handling, soon, WORKBENCH } from '../support/workbench.js';
import { RELEASES, rowsOf } from './release.js';

const ADDRESS = pathToFileURL(WORKBENCH).href;

/** What the scenario's radius was changed to, after the baseline was pinned. */
const RADIUS = { '0.1.0': 7, '0.2.0': 8 };

function storageOf({ version, stored }) {
  if (version !== '0.1.0') return JSON.parse(stored('workbench/storage.json'));
  // It had no list of scenarios, so an earlier one lasted only as an undo step.
  const kept = JSON.parse(stored('workbench/stored.json'));
  const scenario = { name: 'club-night.yaml', text: stored('club-night.yaml') };
  const earlier = { ...kept.past[0], scenario, model: 'scatter', games: 2 };
  return { localStorage: { 'evenground-workbench': JSON.stringify({ ...kept, past: [earlier, ...kept.past] }) } };
}

/** Runs in the page. */
async function fill({ storage, runs }) {
  for (const [store, items] of Object.entries(storage)) Object.assign(window[store], items);
  if (!runs) return;
  const opening = indexedDB.open('evenground-sweep');
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore('runs');
    for (const run of runs) store.put(run, run.id);
  };
  await new Promise((done) => opening.addEventListener('success', done));
  opening.result.close();
}

inChromium('the workbench', (open) => {
  it("has the army size and the amount of terrain that 0.2.0 kept in an event's other forms", async () => {
    const user = handling(await open(fixture('blank.html')));
    const forms = {
      'evenground-rounds': '{"from":"","leftOut":["invade"],"added":[],"size":"1500","games":"50"}',
      'evenground-counts': '{"counts":"","games":"","bySystem":{"kings-of-war":{"sizes":"750","amount":"7"}}}',
      'evenground-event': '{"tables":"6","rounds":"4","terrainUse":"unused"}',
    };
    await user.page.evaluate(fill, { storage: { localStorage: forms } });
    await user.page.goto(ADDRESS);
    await user.go('Set up');
    const labels = ['Army size', 'Each table: pieces of terrain', 'Tables', 'Event rounds'];
    expect(await Promise.all(labels.map((label) => user.field(label).inputValue()))).toEqual(['1500', '7', '6', '4']);
    await user.go('Rounds');
    expect(await user.page.getByRole('checkbox', { name: 'Invade', exact: true }).isChecked()).toBe(false);
  });

  describe.each(RELEASES)('of $version', (release) => {
    const { version, path, stored } = release;
    const runs = existsSync(path('workbench/sweep-runs.json')) && JSON.parse(stored('workbench/sweep-runs.json'));

    const text = stored('kings-of-war/scenario.yaml').replace('default: 12', `default: ${RADIUS[version]}`);

    /** The comparison depends on all of the work: scenario, baseline, system, roster, army, model, seed and games. */
    async function expectTheWholeWork(user) {
      await soon(() => user.field('Seed').inputValue()).toBe('club');
      await user.go('Share');
      await user.finished();
      expect(await user.download('Download scenario.yaml')).toBe(text);
      // The games that would settle a question are advice, which is worked out afresh.
      const figures = rowsOf(stored('expected/workbench.csv')).map(({ more_games, ...row }) => row);
      expect(rowsOf(await user.download('↓ compare.csv'))).toMatchObject(figures);
    }

    it('has its work, undo steps, studies, other scenarios and link open whole', async () => {
      const user = handling(await open(fixture('blank.html')));
      const blank = user.page.url();
      await user.page.evaluate(fill, { storage: storageOf(release), runs });
      await user.page.goto(ADDRESS);
      await expectTheWholeWork(user);
      if (runs) {
        await user.go('Sweep');
        expect(rowsOf(await user.download('↓ sweep.csv'))).toMatchObject(rowsOf(stored('expected/kept-sweep.csv')));
        expect(await user.field('Values').inputValue()).toBe('6, 9');
        await user.go('Share');
      }
      await user.press('Undo');
      await soon(() => user.slider('radius').inputValue()).toBe('12');
      await user.press('Redo');
      await user.field('Scenario').selectOption({ label: 'Club night' });
      expect(await user.download('Download club-night.yaml')).toBe(stored('club-night.yaml'));

      // As a new tab finds it.
      await user.page.goto(blank);
      await user.page.evaluate(() => sessionStorage.clear());
      await user.page.goto(ADDRESS);
      expect((await user.myScenarios()).sort()).toEqual(['Club dominate', 'Club night']);
      await user.field('Scenario').selectOption({ label: 'Club dominate' });
      await expectTheWholeWork(user);

      await user.field('Scenario').selectOption({ label: 'Club night' });
      await user.enter('Seed', 'other');
      await user.page.goto(ADDRESS + new URL(stored('workbench/link.txt')).hash);
      await expectTheWholeWork(user);
    });
  });
});
