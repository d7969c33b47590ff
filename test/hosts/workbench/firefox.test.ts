// The main path in a second browser. Playwright drives only its own build of Firefox, so Puppeteer drives this one.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { launch } from 'puppeteer-core';
import { expect, it, onTestFinished } from 'vitest';
import { FIREFOX } from '../../../scripts/programs.mjs';
import { needing } from '../../support/browser.js';
import { evenground, ROOT, scratch } from '../../support/project.js';
import { soon, WORKBENCH } from '../../support/workbench.js';

async function inFirefox(downloads) {
  const browser = await launch({
    browser: 'firefox',
    executablePath: FIREFOX,
    timeout: 120_000,
    extraPrefsFirefox: {
      'browser.download.folderList': 2,
      'browser.download.dir': downloads,
      'browser.download.alwaysOpenPanel': false,
    },
  });
  const faults = [];
  onTestFinished(async () => {
    await browser.close();
    expect(faults).toEqual([]);
  });
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  page.on('pageerror', (fault) => faults.push(fault.message));
  page.on('request', (request) => /^(file|data|blob|about):/.test(request.url()) || faults.push(request.url()));
  await page.setViewport({ width: 1200, height: 800 });
  await page.goto(pathToFileURL(WORKBENCH).href);
  const find = (path) => page.waitForSelector(`::-p-xpath(${path})`);
  const field = (label) => find(`//*[@aria-label="${label}" or @id=//label[.="${label}"]/@for]`);
  return {
    page,
    field,
    press: async (name) => (await find(`//button[normalize-space()="${name}" or @aria-label="${name}"]`)).click(),
    async type(label, text) {
      await (await field(label)).evaluate((box) => [box.focus(), box.select()]);
      await page.keyboard.type(text);
    },
    textOf: async (selector) => (await page.waitForSelector(selector)).evaluate((one) => one.textContent),
    framed: () => page.$eval('iframe', (frame) => frame.contentDocument.body?.textContent),
  };
}

needing('Firefox', FIREFOX, 'the workbench in Firefox', () => {
  it("plays a change as the command line does, explains it, keeps it, and makes an event's pack", async () => {
    const downloads = scratch();
    const { page, field, press, type, textOf, framed } = await inFirefox(downloads);
    const saved = (name) => soon(() => readFileSync(join(downloads, name), 'latin1'));
    await type('Games', '24\n');
    await (await field('Scenario')).select('siege');
    await type("The Defender's army points, exactly", '500\n');
    await soon(() => textOf('.results .fresh .answer')).toMatch(/garrison 500 favours the Attacker/);

    await press('Why?');
    expect(await textOf('.view .fresh > .answer')).toContain('The main cause is the larger army');
    await press('Save the picture');
    await saved('siege.png').toMatch(/^\x89PNG.{10000}/s);
    await press('Share');
    await press('↓ summary.csv');
    const cwd = scratch();
    await evenground('run siege --set garrison=500 --games 24 --out .', cwd);
    await saved('summary.csv').toBe(readFileSync(join(cwd, 'summary.csv'), 'latin1'));

    await page.reload();
    await press('Draw');
    await press('Add a circle');
    await press('Print');
    await soon(framed).toMatch(/The Defender's army: 500 points.*circle/s);

    await press('Run an event');
    await (await page.$('.view input[type=file]')).uploadFile(join(ROOT, 'docs/examples/terrain.csv'));
    await soon(() => textOf('.study-form')).toContain('116 pieces');
    for (const [label, text] of Object.entries({ Tables: '2', 'Event rounds': '2', 'Army size': '500' }))
      await type(label, text);
    await press('Pack');
    await type('Games for each', '4');
    await press('Choose');
    await type('Games for each', '4\n');
    await press('Lay the tables for these rounds');
    await page.waitForSelector('iframe');
    await soon(framed).toContain('2 rounds on 2 tables');
  });
});
