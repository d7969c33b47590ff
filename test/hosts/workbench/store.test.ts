// Random users, in two real tabs. Each thing that they make has a mark of its own, by which it must be found again.
import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { expect, it } from 'vitest';
import { scriptFrom } from '../../../scripts/workbench-script.mjs';
import { catalogue } from '../../../src/hosts/node/files.js';
import { inChromium } from '../../support/browser.js';
import { scratch, times } from '../../support/project.js';
import { cases } from '../../support/seeded.js';
import { atWork, soon } from '../../support/workbench.js';

const STEPS = 150;
const PILLAGE = catalogue().scenario('pillage').text;
const BROKEN = '\nzones: [half typed';
const marksIn = (value) => JSON.stringify(value ?? '').match(/mark\d+x/g) ?? [];
const aboutIn = (text) => marksIn(/^about: .*/m.exec(text)[0]);
const withAbout = (text, mark) => text.replace(/^about: .*/m, `about: ${mark}`);

/** Where each is dropped, and what it holds. */
const FILES = {
  army: (mark) => ['Draw', `name,count,notes\nChampion,2,${mark}\nShield regiment,2,\n`],
  terrain: (mark) => ['Draw', `name,kind,diameter,count\n${mark},forest,7,12\n`],
  box: (mark) => ['Rounds', `name,kind,diameter,count\n${mark},forest,7,12\n`],
  results: (mark) => [
    'Real results',
    `scenario,winner,notes\ndominate,first,${mark}\ndominate,second,\ndominate,draw,\n`,
  ],
  empty: () => ['Real results', 'scenario,winner\n'],
};

const QUICK_FORMS = {
  sweep: { names: ['rounds'], values: { rounds: '5, 6' }, games: '2' },
  counts: { counts: '4, 5', games: '2', bySystem: { 'kings-of-war': { sizes: '500' } } },
  rounds: { leftOut: catalogue().scenarioIds('kings-of-war').slice(2), games: '2' },
  event: { rounds: '1', tables: '1' },
  results: { games: '2' },
};

/** What each study's answer depends on, by the manual. */
function inputsOf(study, { work, event, mapping }) {
  const terrain = event.terrain && event.terrainUse !== 'unused' ? [event.terrain, event.tables] : work.terrain;
  const width = event.bySystem['kings-of-war']?.width;
  return JSON.stringify({
    seed: work.seed,
    model: work.model,
    broken: work.scenario.text.endsWith(BROKEN),
    ...{
      Sweep: { text: work.scenario.text, army: work.army, terrain: work.terrain },
      Counts: { text: work.scenario.text, width, army: work.army, terrain },
      Rounds: { width, army: work.army, terrain, rounds: event.rounds },
      'Real results': { file: event.results, mapping },
    }[study],
  });
}

/** All that a user could lay hands on from one tab. */
function within({ work, event, mine, bin, runs }) {
  return new Set([
    ...marksIn([work, event, mine.map((one) => one.work), bin]),
    ...[mine, bin, runs].flat().map(({ id }) => id),
  ]);
}

/** What Undo puts back. A scenario that was opened or changed stays listed, so `mine` counts only the entries in `known`. */
const undoable = ({ work, event, mapping, mine, runs }, known) => ({
  work,
  event,
  mapping,
  mine: mine.flatMap(({ id, name, follows }) => (known(id) ? `${id} ${follows ? '' : name}` : [])).sort(),
  runs: runs.map(({ id }) => id),
});

/** What a user might do next, each as often as its weight says. A choice that lacks its object is left out. */
function choicesIn(seen, pick, mark) {
  const { text } = seen.work.scenario;
  const sound = text.replace(BROKEN, '');
  const [one, binned, run] = [seen.mine, seen.bin, seen.runs].map(pick);
  const stopped = pick(seen.runs.filter(({ finished }) => !finished));
  const [kind, study] = [pick(Object.keys(FILES)), pick(['Sweep', 'Counts', 'Rounds', 'Real results'])];
  const [on, sheet] = FILES[kind](mark);
  const width = `params:\n  width: ${pick([60, 66])}\n`;
  const own = withAbout(PILLAGE, mark).replace(/^id: .*/m, `id: own-${mark.length}${pick([...'abcdef'])}`);
  return [
    [6, ['type', withAbout(sound, mark)]],
    [1, ['type', withAbout(sound.replace(/^params:\n( {2}width: \d+\n)?/m, width), mark)]],
    [1, ['type', withAbout(sound, mark) + BROKEN]],
    [1, ['set', { seed: pick(['one', 'two']) }]],
    // Deleting the open scenario leaves fresh work, whose battles are slow.
    [60, seen.work.model === 'battle' && ['set', { model: 'scatter', games: 2 }]],
    [1, ['fillForms', { event: { [pick(['rounds', 'tables'])]: pick(['1', '2']) } }]],
    [
      0.5,
      ['fillForms', { event: { bySystem: { 'kings-of-war': { width: pick(['60', '66']), depth: '', amount: '' } } } }],
    ],
    [1, seen.event.results && ['map', pick([{}, { 'winner:draw': 'first' }])]],
    [7, ['drop', on, `${kind}-${mark.slice(4)}.csv`, sheet]],
    [2, ['drop', 'Draw', 'pillage.yaml', own]],
    [2, ['clear', pick(['army', 'terrain', 'results'])]],
    [2, ['openBuiltIn', pick(['pillage', 'dominate'])]],
    [3, one && ['openEntry', one.id]],
    [4, one && ['deleteEntry', one.id]],
    [1, one && ['copyEntry', one.id]],
    [1, one && ['renameEntry', one.id, `Name ${mark.slice(4)}`]],
    [2, sound === text && ['pin']],
    [1, seen.work.baseline && ['unpin']],
    [3, seen.work.baseline && ['restoreBaseline']],
    [3, binned && ['bringBack', binned.id]],
    [0.5, ['emptyBin']],
    [5, sound === text && ['ask', study, pick([false, false, true])]],
    [2, stopped && [pick(['goOn', 'discard']), stopped.study, stopped.id]],
    [1, run && ['goBackTo', run.study, run.id]],
    [9, ['undo']],
    [3, ['redo']],
    [6, ['pause']],
    [2, ['reload']],
    [4, ['switch']],
    [1, ['close']],
  ].filter(([, action]) => action);
}

const NOT_UNDONE = ['undo', 'redo', 'pause', 'reload', 'switch', 'close', 'emptyBin', 'ask', 'goOn'];

class Session {
  /** The marks and ids of all that must not be lost. */
  due = new Set();
  /** What each run was asked with, and the runs that were seen finished. */
  asked = new Map();
  finished = new Set();
  done = [];
  verdicts = new Set();

  constructor(page, seed) {
    this.tabs = [page];
    this.random = seedrandom(String(seed));
  }

  call = (name, ...given) => this.tabs[0].evaluate(([action, all]) => window.user[action](...all), [name, given]);
  see = async () => JSON.parse(await this.call('see'));
  pick = (some) => some[Math.floor(this.random() * some.length)];

  /** Goes to the other tab, which is opened if need be, once that has heard all from this one. */
  async turn(closing) {
    await this.call('leave');
    const [here] = this.tabs;
    const lists = ({ mine, runs }) => [mine.map(({ id }) => id).sort(), runs.map(({ id, finished }) => [id, finished])];
    const left = lists(await this.see());
    const there = this.tabs[1] ?? (await here.context().newPage());
    const token = String(this.done.length);
    if (!this.tabs[1]) await there.goto(here.url());
    await here.evaluate((said) => localStorage.setItem('heard', said), token);
    await there.waitForFunction((said) => localStorage.getItem('heard') === said, token, { polling: 5 });
    this.tabs = closing ? [there] : [there, here];
    await soon(async () => lists(await this.see())).toEqual(left);
    await this.call('leave');
    if (closing) await here.goto('about:blank');
  }

  async act([name, ...given], before) {
    if (name === 'reload') await this.tabs[0].reload();
    else if (name === 'switch' || name === 'close') await this.turn(name === 'close');
    else await this.call(name, ...given);
    const after = await this.see();
    const listed = (seen) => seen.mine.map(({ id }) => id);
    if (name === 'reload') expect(undoable(after, () => false)).toEqual(undoable(before, () => false));
    // The user meant to change what they typed over.
    if (name === 'type') for (const mark of aboutIn(before.work.scenario.text)) this.due.delete(mark);
    if (name === 'type' || name === 'drop')
      for (const mark of marksIn(given)) if (within(after).has(mark)) this.due.add(mark);
    if (name === 'drop' && given[1].startsWith('empty')) expect(after.event).toEqual(before.event);
    if (name === 'emptyBin') {
      expect(after.bin).toEqual([]);
      const emptied = [...marksIn(before.bin), ...before.bin.map(({ id }) => id)];
      for (const one of emptied) if (!within(after).has(one)) this.due.delete(one);
    }
    for (const id of listed(after)) this.due.add(id);
    for (const { id, study } of after.runs) {
      if (!this.asked.has(id)) this.asked.set(id, inputsOf(study, before));
      this.due.add(id);
    }
    const known = (id) =>
      listed(before).includes(id) || id === given[0] || (name === 'copyEntry' && id !== after.entry);
    const [was, is] = [before, after].map((seen) => undoable(seen, known));
    if (NOT_UNDONE.includes(name) || JSON.stringify(was) === JSON.stringify(is) || this.random() > 0.3) return after;
    this.done.push('undo and redo');
    await this.call('undo');
    expect(undoable(await this.see(), known)).toEqual(was);
    await this.call('redo');
    const again = await this.see();
    expect(undoable(again, known)).toEqual(is);
    return again;
  }

  judge(seen) {
    const found = within(seen);
    expect([...this.due].filter((one) => !found.has(one))).toEqual([]);
    const id = /^id: (.*)/m.exec(seen.work.scenario.text)[1];
    expect([seen.table ?? id, seen.figures ?? id]).toEqual([id, id]);
    for (const run of seen.runs) {
      if (run.finished) this.finished.add(run.id);
      expect(run.finished).toBe(this.finished.has(run.id));
      expect(run.current, run.study).toBe(this.asked.get(run.id) === inputsOf(run.study, seen));
      this.verdicts.add(run.current);
    }
  }

  async play() {
    await this.call('startWith', QUICK_FORMS);
    let seen = await this.see();
    for (let step = 0; step < STEPS; step++) {
      const choices = choicesIn(seen, this.pick, `mark${step}x`);
      const action = this.pick(choices.flatMap(([weight, one]) => times(10 * weight, () => one)));
      this.done.push(
        action.map((one) => (typeof one === 'string' && one.includes('\n') ? marksIn(one) : one)).join(' '),
      );
      seen = await this.act(action, seen);
      this.judge(seen);
    }
  }
}

let script: Promise<{ text: string }> | undefined;

inChromium("the workbench's store", (open) => {
  it.each(times(cases(5, 1), (seed) => seed))(
    'loses nothing, and calls no old answer current, for user %i',
    async (seed) => {
      script ??= scriptFrom('test/support/workbench-store.mjs');
      const folder = scratch({
        'store.html': '<script src="store.js" charset="utf-8"></script>',
        'store.js': (await script).text,
      });
      const { page } = await atWork((_, options) => open(join(folder, 'store.html'), options), 'pillage', 2, {
        model: 'scatter',
        context: {},
      });
      const session = new Session(page, seed);
      try {
        await session.play();
      } catch (error) {
        throw new Error(`After:\n${session.done.join('; ')}`, { cause: error });
      }
      expect([...session.verdicts].sort()).toEqual([false, true]);
    },
  );
});
