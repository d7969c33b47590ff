import { parse } from 'csv-parse/sync';
import { expect, it } from 'vitest';
import { armyInput } from '../../support/army.js';
import { inChromium } from '../../support/browser.js';
import { atWork, soon } from '../../support/workbench.js';
import { workbook, zipped } from '../../support/workbook.js';

inChromium("a player's list in the workbench", (open) => {
  it('says what it became, from a roster or a workbook, and what a file of no use seems to be', async () => {
    const user = await atWork(open, 'dominate', 1);
    const give = (files) => user.choose("File for side a's army", files);
    const words = () => user.page.locator('.army').innerText();
    const roster = armyInput('fen-host.ros');
    for (const [name, bytes] of Object.entries({
      'One.xlsx': workbook({ Army: parse(armyInput('fen-host.csv')) }),
      'Two.ros': roster,
      'Three.rosz': zipped({ 'a.ros': String(roster) }),
    })) {
      await give({ [name]: bytes });
      await soon(words).toContain(`The list "${name.endsWith('xlsx') ? 'One' : 'Fen host'}" has 4 units, 755 points`);
      expect(await words()).toContain('Not played: Marsh Lore.');
    }
    expect(await user.chosen("Side a's army")).toBe('Fen host');
    await user.finished();
    await user.page.getByText('Its units').click();
    expect(await words()).toContain('D6+9 at 4+');
    await give({ 'list.txt': armyInput('list.txt') });
    await soon(user.said).toContain('seems to be an army list as text');
    expect(await words()).toContain('The list "Fen host"');
  });
});
