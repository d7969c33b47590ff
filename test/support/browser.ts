import { pathToFileURL } from 'node:url';
import { type Browser, chromium, type Page } from 'playwright-core';
import { describe, expect, onTestFinished } from 'vitest';
import { CHROMIUM } from '../../scripts/programs.mjs';
import { fixture } from './project.js';

/** A suite that needs a program. Without it the suite is skipped by name, and CI counts a skip as a failure. */
export function needing(program, path, name, suite) {
  if (!path) console.warn(`Skipping "${name}", for want of ${program}.`);
  describe.skipIf(!path)(name, suite);
}

const BLANK = pathToFileURL(fixture('blank.html')).href;
const VIEWPORT = { width: 1200, height: 800 };

/** One for all the files that a process runs. It ends with the process, when the pipe to it closes. */
let browser: Promise<Browser> | undefined;
/** A page that has been used and wiped. It loads the workbench in a third of the time that a new one takes. */
let spare: Page | undefined;

async function newPage(options) {
  // A page plays too few games for V8's last tier of optimising to pay.
  browser ??= chromium.launch({ executablePath: CHROMIUM, args: ['--js-flags=--max-opt=2'] });
  const context = await (await browser).newContext({ viewport: VIEWPORT, ...options });
  context.setDefaultTimeout(60_000);
  const page = await context.newPage();
  await page.goto(BLANK);
  return page;
}

async function wipe(page) {
  for (const other of page.context().pages()) if (other !== page) await other.close();
  await page.goto(BLANK);
  await page.evaluate(async () => {
    localStorage.clear();
    sessionStorage.clear();
    for (const { name } of await indexedDB.databases())
      await new Promise((resolve) => indexedDB.deleteDatabase(name).addEventListener('success', resolve));
  });
}

/**
 * `suite` is given a way to open a file. The test fails if the page logs an error or asks the network for anything.
 * `session` is what the tab has in its storage. With `context`, Playwright's options, the test has a new browser profile.
 */
export function inChromium(name, suite) {
  needing('Chromium', CHROMIUM, name, () => {
    suite(async (file, { width = VIEWPORT.width, session = {}, context: options } = {}) => {
      const page = (!options && spare) || (await newPage(options));
      if (page === spare) spare = undefined;
      const context = page.context();
      const address = file.startsWith('http://127.0.0.1') ? file : pathToFileURL(file).href;
      const faults = [];
      const listeners = Object.entries({
        console: (message) => message.type() === 'error' && faults.push(message.text()),
        weberror: (fault) => faults.push(fault.error().message),
        dialog: (dialog) => faults.push(dialog.message()) && dialog.dismiss(),
        request: (request) =>
          request.url() !== address && !/^(file|data|blob):/.test(request.url()) && faults.push(request.url()),
      });
      for (const [event, listener] of listeners) context.on(event, listener);
      onTestFinished(async () => {
        if (options || spare || page.isClosed()) await context.close();
        else {
          await wipe(page);
          spare = page;
        }
        for (const [event, listener] of listeners) context.off(event, listener);
        expect(faults).toEqual([]);
      });
      await page.setViewportSize({ ...VIEWPORT, width });
      await page.evaluate((stored) => Object.assign(sessionStorage, stored), session);
      await page.goto(address);
      return page;
    });
  });
}
