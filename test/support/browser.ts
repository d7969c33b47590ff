import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, describe, expect, onTestFinished } from 'vitest';

export function onPath(...names) {
  return names
    .flatMap((name) => process.env.PATH.split(delimiter).map((folder) => join(folder, name)))
    .find(existsSync);
}

/** A suite that needs a program. Without it the suite is skipped by name, and CI counts a skip as a failure. */
export function needing(program, path, name, suite) {
  if (!path) console.warn(`Skipping "${name}", for want of ${program}.`);
  describe.skipIf(!path)(name, suite);
}

/** `suite` is given a way to open a file. The test fails if the page logs an error or asks the network for anything. */
export function inChromium(name, suite) {
  const executablePath = onPath('chromium', 'chromium-browser', 'google-chrome');
  needing('Chromium', executablePath, name, () => {
    let browser: Browser;
    beforeAll(async () => {
      browser = await chromium.launch({ executablePath });
    });
    afterAll(() => browser.close());
    suite(async (file, width = 1200) => {
      const page = await browser.newPage({ viewport: { width, height: 800 } });
      const faults = [];
      page.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
      page.on('pageerror', (error) => faults.push(error.message));
      page.on('dialog', (dialog) => faults.push(dialog.message()) && dialog.dismiss());
      page.on('request', (request) => /^(file|data|blob):/.test(request.url()) || faults.push(request.url()));
      onTestFinished(async () => {
        await page.close();
        expect(faults).toEqual([]);
      });
      await page.goto(pathToFileURL(file).href);
      return page;
    });
  });
}
