// How soon the workbench answers a change, and how smoothly it drags while games are being played.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { chromium } from 'playwright-core';
import { max, median } from 'simple-statistics';
import { CHROMIUM } from '../../scripts/programs.mjs';
import { BENCH } from './timing.mjs';

/** A scenario of each system, and a length of it to change. */
const CASES = {
  dominate: 'radius',
  'scenic-steamroller': 'edge_gap',
  'the-platform': 'diameter',
  'standard-mission': 'apart',
};
const DRAG_SECONDS = 4;

/** In the page: milliseconds from a slider's moving to the frame after its first figures. */
function timeChange(slider, value) {
  return new Promise((resolve) => {
    const start = performance.now();
    slider.value = value;
    slider.dispatchEvent(new Event('input'));
    let restarted = false;
    new MutationObserver((_, observer) => {
      const fresh = document.querySelector('.results .fresh .value');
      restarted ||= !fresh;
      if (!restarted || !fresh) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
    }).observe(document.querySelector('.results'), { subtree: true, attributes: true });
  });
}

/** In the page: the milliseconds between frames. */
function timeFrames(seconds) {
  return new Promise((resolve) => {
    const times = [];
    const frame = (time) => {
      if (times.push(time) === 1 || time - times[0] < 1000 * seconds) requestAnimationFrame(frame);
      else resolve(times.slice(1).map((one, k) => one - times[k]));
    };
    requestAnimationFrame(frame);
  });
}

async function drag(page) {
  const { x, y } = await page.getByRole('button', { name: /Resize centre/ }).boundingBox();
  await page.mouse.move(x + 13, y + 13);
  await page.mouse.down();
  const frames = page.evaluate(timeFrames, DRAG_SECONDS);
  // To and fro over sixteen inches, every two seconds.
  for (const start = performance.now(); performance.now() - start < 1000 * DRAG_SECONDS; )
    await page.mouse.move(x + 13 + 72 * Math.sin((Math.PI * (performance.now() - start)) / 1000), y + 13);
  await page.mouse.up();
  return frames;
}

const usualAndWorst = (times) => [median(times), max(times)].map((time) => `${time.toFixed(0)} ms`);

export async function workbench() {
  if (!CHROMIUM) return { skipped: 'it needs Chromium' };
  const rows = [];
  const browser = await chromium.launch({ executablePath: CHROMIUM });
  const page = await browser.newPage({ viewport: { width: 1400, height: 900 } });
  await page.goto(pathToFileURL(join(BENCH, '../dist/workbench.html')).href);
  for (const [scenario, param] of Object.entries(CASES)) {
    await page.getByLabel('Scenario', { exact: true }).selectOption(scenario);
    const waits = [];
    for (const value of [6, 7, 8, 9, 10]) {
      await page.waitForTimeout(1000);
      waits.push(await page.locator(`[data-name=${param}] [type=range]`).evaluate(timeChange, value));
    }
    rows.push([`From a slider's move to the first estimate, in \`${scenario}\``, ...usualAndWorst(waits)]);
  }
  await page.getByLabel('Scenario', { exact: true }).selectOption('dominate');
  await page.waitForTimeout(1000);
  const frames = await drag(page);
  rows.push(['A frame, while a zone is dragged', ...usualAndWorst(frames)]);
  await browser.close();
  return {
    method: `In Chromium, a slider is moved five times in a scenario of each system, and a zone is dragged for
      ${DRAG_SECONDS} seconds while games run.`,
    tables: [{ header: ['In the workbench', 'Usually', 'At worst'], rows }],
  };
}
