// The workbench, handled as a person would handle it.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import { catalogue } from '../../src/hosts/node/files.js';
import { ROOT, scratch, typed } from './project.js';

export const WORKBENCH = join(ROOT, 'dist/workbench.html');
export const soon = (read) => expect.poll(read, { timeout: 60_000, interval: 20 });
export const shipped = (path) => readFileSync(join(ROOT, path), 'utf8');
/** The text of a plain scenario with this name. */
export const called = (name) => shipped('scenarios/examples/blank.yaml').replace(/^name: .*/m, `name: ${name}`);

const [DESIGNER, ORGANISER] = ['Design a scenario', 'Run an event'];
/** What to press to reach each view. */
export const ROUTES = {
  Draw: [DESIGNER, 'Draw'],
  Causes: [DESIGNER, 'Explain', 'Causes'],
  Replay: [DESIGNER, 'Explain', 'Replay'],
  Sweep: [DESIGNER, 'Explain', 'Sweep'],
  Tune: [DESIGNER, 'Mend', 'Tune'],
  Audit: [DESIGNER, 'Mend', 'Audit'],
  Handout: [DESIGNER, 'Print'],
  Share: [DESIGNER, 'Share'],
  'Set up': [ORGANISER, 'Set up'],
  Rounds: [ORGANISER, 'Choose', 'Rounds'],
  Counts: [ORGANISER, 'Choose', 'Counts'],
  Pack: [ORGANISER, 'Pack'],
  'Real results': [ORGANISER, 'Real results'],
};
/** Of a desktop and of a phone. */
export const WIDTHS = [1200, 390];

/** Opens the workbench as a user left it, on a built-in scenario with so many games. A new one would start on 2,000 battles. */
export async function atWork(open, id, games, { model = 'battle', editor = false, ...options } = {}) {
  const scenario = { name: `${id}.yaml`, text: catalogue().scenario(id).text };
  const bots = ['steady', 'steady'];
  const work = { format: 1, scenario, companions: [], model, bots, matchup: 'mixed', games, seed: 'evenground' };
  const session = {
    'evenground-steps': JSON.stringify({ format: 1, steps: [{ work, entry: 'first' }] }),
    'evenground-editor': String(editor),
  };
  return handling(await open(WORKBENCH, { ...options, session }));
}

export function handling(page) {
  const button = (name) => page.getByRole('button', { name, exact: typeof name === 'string' });
  const field = (label) => page.getByLabel(label, { exact: true });
  const user = {
    page,
    button,
    field,
    press: (name) => button(name).click(),
    async go(view) {
      for (const name of ROUTES[view]) {
        const tab = page.locator('nav').getByRole('button', { name, exact: true });
        if (!(await tab.getAttribute('aria-current'))) await tab.click();
      }
    },
    /** A parameter's slider, and the box beside it. */
    slider: (name) => page.locator(`.parameter[data-name=${name}] :is(input:not([type=text]), select)`),
    figureBox: (name) => page.locator(`.parameter[data-name=${name}] [type=text]`),
    async set(name, text) {
      await user.figureBox(name).fill(String(text));
      await user.figureBox(name).press('Enter');
    },
    async enter(label, text) {
      await field(label).fill(String(text));
      await field(label).press('Enter');
    },
    async start(scenario, games = 20) {
      await user.enter('Games', games);
      await field('Scenario').selectOption(scenario);
      return user;
    },
    myScenarios: () => page.locator('optgroup[label="My scenarios"] option').allTextContents(),
    card: (name) => handling(page.getByRole('listitem', { name, exact: true })),
    chosen: (label) => field(label).locator('option:checked').textContent(),
    /** To the last character, as another page might. */
    fillStorage: () =>
      page.evaluate(() => {
        for (let size = 2 ** 23, k = 0; size > 0; size >>= 1) {
          try {
            localStorage.setItem(`${k++}`, 'x'.repeat(size));
          } catch {}
        }
      }),
    async newTab() {
      const tab = await page.context().newPage();
      await tab.goto(page.url());
      return handling(tab);
    },
    finished: () => page.getByText(/^Finished/).waitFor(),
    figure: (metric, part = 'value') => page.locator(`[data-metric=${metric}] .${part}`).innerText(),
    said: () => page.locator('[role=alert] > .notice p').innerText(),
    async choose(name, files) {
      const [chooser] = await Promise.all([page.waitForEvent('filechooser'), user.press(name)]);
      await chooser.setFiles(
        Object.entries(files).map(([file, bytes]) => ({
          name: file,
          mimeType: 'text/plain',
          buffer: Buffer.from(bytes),
        })),
      );
    },
    /** From the desktop, on to whatever lies under the pointer. */
    async drop(files) {
      const listed = Object.entries(files).map(([name, bytes]) => [name, [...Buffer.from(bytes)]]);
      await page.locator('h1').evaluate((target, all) => {
        const dataTransfer = new DataTransfer();
        for (const [name, bytes] of all) dataTransfer.items.add(new File([new Uint8Array(bytes)], name));
        target.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }));
      }, listed);
    },
    /** A study's answer, once it is no longer playing. */
    answer: () => page.locator('.view .fresh > .answer').innerText(),
    async download(name) {
      const [file] = await Promise.all([page.waitForEvent('download'), user.press(name)]);
      return readFileSync(await file.path(), 'utf8');
    },
    /** The scenario, as it downloads. */
    async text() {
      await user.go('Share');
      const text = await user.download(/^Download .*\.yaml/);
      await user.go('Draw');
      return text;
    },
    /** By so many inches of a 72" table. */
    async drag(name, right, up) {
      await button(name).scrollIntoViewIfNeeded();
      const scale = Number(await page.locator('.board svg > g > rect').first().getAttribute('width')) / 72;
      const { x, y, width, height } = await button(name).boundingBox();
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + right * scale, y + height / 2 - up * scale, { steps: 6 });
      await page.mouse.up();
    },
    /** Gives the page's command in a folder with the files that it asks for. Returns a reader of what that wrote. */
    async runCommand(warning = '') {
      const files = {};
      for (const folded of await page.getByText('The same on the command line').all()) await folded.click();
      for (const name of await page.locator('p.row button').allInnerTexts())
        files[name.slice(2)] = await user.download(name);
      const cwd = scratch(files);
      for (const line of (await field('The command').inputValue()).split('\n')) {
        const { status, stderr } = await typed(line, cwd);
        expect({ line, status, stderr }).toEqual({ line, status: 0, stderr: warning });
      }
      return (name) => readFileSync(join(cwd, 'reports/latest', name), 'utf8');
    },
  };
  return user;
}
