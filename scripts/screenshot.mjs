// Takes the README's picture of the workbench.
import { fileURLToPath } from 'node:url';
import { chromium } from 'playwright-core';
import { CHROMIUM } from './programs.mjs';

const browser = await chromium.launch({ executablePath: CHROMIUM });
const page = await browser.newPage({ viewport: { width: 1440, height: 860 } });
await page.goto(new URL('../dist/workbench.html', import.meta.url).href);
await page.getByLabel('Scenario', { exact: true }).selectOption('hold-the-flanks');
await page.getByRole('button', { name: 'Pin as baseline' }).click();
await page.getByLabel('Radius of each circle', { exact: true }).fill('6');
await page.getByLabel('Heat map').check();
await page.getByText('Finished').waitFor({ timeout: 300_000 });
await page.screenshot({ path: fileURLToPath(new URL('../docs/images/workbench.png', import.meta.url)) });
await browser.close();
