// Drawing sides, reserves, terrain and loot with the text closed, on a wide screen and a narrow one.
import { describe, expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { drawSiege, fillIn, form, startDrawing } from '../../support/draw-siege.js';
import { atWork, soon } from '../../support/workbench.js';

const wordsOf = (user) => () => user.field('The rules').innerText();
const warningsOf = (user) => () => user.field('Warnings').innerText();
const overflowOf = ({ page }) => page.evaluate(() => document.documentElement.scrollWidth - innerWidth);

/** Types without pressing Enter, and clicks where a control stands before the typing is entered. */
async function typeAndClick(user, label, text, control) {
  await form(user).field(label).fill(text);
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  await user.page.mouse.click(x + width / 2, y + height / 2, { delay: 30 });
}

inChromium('drawing with the text closed', (open) => {
  describe.each([1200, 390])('at %d pixels', (width) => {
    const arrive = () => atWork(open, 'dominate', 1, { model: 'scatter', width });

    it('makes a siege with reserves, changes it, and takes its parts away', async () => {
      const user = await drawSiege(await arrive());
      const [fields, words] = [form(user), wordsOf(user)];
      await fields.field('In keep').check();
      await user.drag('Move terrain Wall 1', 0, -2);
      await fields.enter('Angle', 30);
      await soon(words).toContain(
        `Wall (obstacle): 18" wide and 1" deep, centred 49" from the Defender's left and 20½" from the Defender's edge, turned 30° anticlockwise.`,
      );
      const said = await words();
      for (const rule of [
        "The Attacker's army: 2,000 points.",
        "The Defender's army: 800 points.",
        `centred 23" from the Defender's left and 18½" from the Defender's edge.`,
        'The Attacker deploys first, and takes the first turn.',
        `the Defender in a box 48" × 18", 12" to 60" from the Defender's left, 0" to 18" from the Defender's edge`,
        'The Attacker only: holding keep scores 2 points.',
        'The Defender only: you score 1 point.',
      ])
        expect(said).toContain(rule);
      expect(said).toMatch(
        /Defender puts 30%.*from round 2.*on 4\+.*arrive in round 4.*your own edge.*or wholly in keep/,
      );
      expect([await warningsOf(user)(), await user.field('Scenario text').count()]).toEqual(['', 0]);

      await fields.press('Delete');
      await user.button('Move terrain Wall').press('Delete');
      await user.press('Reserves');
      await fields.press('Remove these reserves');
      await user.press('Sides');
      await user.drag("Resize the Defender's deployment zone by its far edge", 0, 2);
      await form(user, 'Side b').enter('Points for holding out', '');
      expect(await overflowOf(user)).toBe(0);
      await soon(words).not.toMatch(/Wall|reserve|Defender only/);
      expect(await words()).toContain('the Defender in a box 48" × 16"');
    });

    it('has the players of One Page Rules place loot that one side carries into the enemy half', async () => {
      const user = await startDrawing(await arrive(), 'Relics', 'One Page Rules');
      await user.press('Add a token');
      await fillIn(form(user), {
        Placed: { label: 'By the players, on the centre line' },
        'Gap between': 9,
        'Gap from edge': 6,
        'Who may carry it': { label: 'Only side a' },
        'Worth more in': { label: 'The enemy half' },
        'Points there': 3,
        'Its carrier must be': { label: 'Wholly in' },
      });
      await soon(wordsOf(user)).toMatch(
        /Play One Page Rules.*at least 9" apart, at least 6" from every edge.*Side a only: carrying any token scores 3 points if its carrier is wholly in enemy half, and otherwise 1 point/s,
      );
      expect([await warningsOf(user)(), await overflowOf(user)]).toEqual(['', 0]);
    });

    it('counts the first click after a long name, or a long title, moves what it was aimed at', async () => {
      const user = await arrive();
      // A page that is scrolled holds still by itself.
      await user.page.setViewportSize({ width, height: 1600 });
      await user.press('Add a circle');
      const long = 'the old watchtower that stands on the hill above the ford of the river';
      await typeAndClick(user, 'Name', long, user.button('Add more scoring'));
      expect(await user.button('Remove this scoring').count()).toBe(2);
      await form(user).enter('From the left', 10);
      await form(user).field('Name').fill('tower');
      await user.drag(/^Move the old/, 5, 0);
      expect(await wordsOf(user)()).toContain('tower: a circle 12" across, centred 15" from the left');
      await user.press('Title and ending');
      await typeAndClick(user, 'Title', `${long}, ${long}`, user.page.getByText('Army points destroyed break a tie'));
      expect(await user.field('Army points destroyed break a tie').isChecked()).toBe(true);
    });
  });

  it("refuses a size that is too large, and keeps a twin's range and a side's worth their own", async () => {
    const user = await startDrawing(await atWork(open, 'dominate', 1, { model: 'scatter' }), 'Twins');
    const [fields, words] = [form(user), wordsOf(user)];
    await user.press('Add a marker');
    await fields.enter('From edge a', 60);
    await soon(() => user.page.getByRole('alert').innerText()).toContain('From edge a: found 60", expected 0" to 48".');
    await fields.enter('From edge a', 14);
    await fields.field('Worth differs by side').check();
    await fields.enter('From edge a', 34);
    await fields.field('Worth differs by side').uncheck();
    expect(await fields.field('Points').inputValue()).toBe('1');
    await user.press('Mirror to the other half');
    await user.press('Give it its own');
    await fields.enter('Range', 5);
    await soon(words).toMatch(/hold marker if .* within 3".*hold marker 2 if .* within 5"/s);
  });

  it('warns of first rounds that a shorter game never reaches', async () => {
    const user = await atWork(open, 'dominate', 1, { model: 'scatter' });
    await user.drop({
      'short.yaml': `format: 1
id: short
system: kings-of-war
params: {rounds: 3, extra_round: 0}
reserves: [{share: 0.5, from_round: 4}]
zones: {hill: {circle: {x: 36, y: 24, radius: 6}}}
scoring: [{when: round-end, if: round >= 5, hold: hill}]
`,
    });
    await soon(warningsOf(user)).toMatch(/starts in round 5 of a game of 3 rounds.*over before round 4/s);
    await user.press('Reserves');
    await form(user).enter('From round', 9);
    expect(await user.said()).toBe('From round: found "9", expected a whole number from 1 to 3.');
  });
});
