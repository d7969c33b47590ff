// No work is lost: not by turning to other work, not by a reload, and not to another tab.
import { expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { atWork, handling, soon, WORKBENCH } from '../../support/workbench.js';

inChromium('My scenarios', (open) => {
  it('keeps a scenario long after undo has lost sight of it, until its owner deletes it', async () => {
    const user = await atWork(open, 'dominate', 1);
    const radius = () => user.slider('radius').inputValue();
    await user.slider('radius').fill('7');
    await user.field("Side b's bot").selectOption('rush');
    await user.field('Scenario').selectOption('invade');
    await user.slider('line').focus();
    for (let nudge = 0; nudge < 31; nudge++) await user.page.keyboard.press(nudge % 2 ? 'ArrowRight' : 'ArrowLeft');
    await user.page.reload();
    expect(await user.myScenarios()).toEqual(['My Invade', 'My Dominate']);

    await user.press('My scenarios');
    await user.enter('Name of My Dominate', 'Small <b>circle</b>');
    await user.card('Small <b>circle</b>').press('Copy');
    await user.card('My Invade').press('Delete');
    await user.press('Bring it back');
    await user.card('Small <b>circle</b>, a copy').press('Delete');
    await user.page.reload();
    expect(await user.myScenarios()).toEqual(['My Invade', 'Small <b>circle</b>']);
    await user.card('Small <b>circle</b>').press('Open');
    expect([await radius(), await user.field("Side b's bot").inputValue()]).toEqual(['7', 'rush']);

    // Undo goes back to the scenario that was open, and changes neither.
    await user.press('Undo');
    await user.field('Scenario').selectOption({ label: 'Small <b>circle</b>' });
    await soon(radius).toBe('7');
  });

  it('keeps both when two tabs change one scenario', async () => {
    const first = await atWork(open, 'dominate', 1, { model: 'scatter' });
    await first.slider('radius').fill('7');
    await soon(first.myScenarios).toEqual(['My Dominate']);
    const second = await first.newTab();
    expect(await second.slider('radius').inputValue()).toBe('7');
    await first.slider('radius').fill('8');
    await first.page.reload();
    await second.page.reload();
    expect(await second.slider('radius').inputValue()).toBe('7');
    await second.slider('radius').fill('9');
    await soon(second.said).toContain('changed in another tab');
    await second.slider('radius').fill('10');
    await second.page.close();
    await soon(first.myScenarios).toEqual(['My Dominate (2)', 'My Dominate']);
    expect(await first.slider('radius').inputValue()).toBe('8');
    await first.field('Scenario').selectOption({ label: 'My Dominate (2)' });
    await soon(() => first.slider('radius').inputValue()).toBe('10');
  });

  it('works on in a browser that refuses all storage, and says that nothing is kept', async () => {
    const user = handling(await open(WORKBENCH, { context: {} }));
    await user.page.addInitScript(() => {
      const refuse = () => {
        throw new DOMException('Access is denied.', 'SecurityError');
      };
      for (const store of ['localStorage', 'sessionStorage', 'indexedDB', 'BroadcastChannel'])
        Object.defineProperty(window, store, { get: refuse });
    });
    await user.page.reload();
    await user.field('Model').selectOption('scatter');
    await user.start('dominate', 2);
    await user.slider('radius').fill('7');
    await soon(user.said).toContain('will not keep your work');
    await user.go('Sweep');
    await user.enter('Games for each', 2);
    expect(await user.answer()).toContain('Dominate');
    await user.page.getByText('will not keep answers').waitFor();
  });

  it('says so when the browser has no room, and offers the file', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter' });
    await user.fillStorage();
    await user.slider('radius').fill('7');
    expect(await user.download('Download it')).toContain('default: 7,');
  });
});
