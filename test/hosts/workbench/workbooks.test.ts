import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { ROOT } from '../../support/project.js';
import { atWork, soon } from '../../support/workbench.js';

inChromium('a workbook in the workbench', (open) => {
  it('asks which sheet, and keeps that one as CSV through a reload', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter' });
    await user.choose('File for terrain', { 'club.xlsx': readFileSync(join(ROOT, 'test/fixtures/sheets/club.xlsx')) });
    await user.press('Our terrain');
    const chosen = () => user.field('Terrain').locator('option:checked').innerText();
    await soon(chosen).toBe('club Our terrain.csv');
    await user.page.reload();
    await user.press('Share');
    expect(await user.download('↓ club Our terrain.csv')).toContain('Pine wood,forest,16,,,7');
  });
});
