// Any file, dropped anywhere, goes where it belongs.
import { expect, it } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { atWork, called, shipped, soon } from '../../support/workbench.js';
import { workbook, zipped } from '../../support/workbook.js';

const ARMY = 'name,count\nChampion,2\n';

inChromium('files dropped on the workbench', (open) => {
  const begin = () => atWork(open, 'dominate', 1, { editor: true });

  it('each go to their place, and are undone together', async () => {
    const user = await begin();
    await user.drop({
      'club.csv': 'Name;Type;Diameter;Qty\nPines;wood;7;6\n',
      'mine.csv': ARMY,
      'theirs.xlsx': workbook({
        List: [
          ['Unit', 'Qty'],
          ['Champion', 3],
        ],
      }),
      'ford.yaml': called('The ford'),
      'hill.yaml': called('The hill'),
      'photo.pdf': '%PDF-1.4 and so on',
    });
    await soon(user.said).toMatch(
      /^Took ford.yaml for a scenario, hill.yaml for another of My scenarios, mine.csv for side a's army, theirs.csv for side b's army and club.csv for terrain to make each table from\.\nphoto.pdf/,
    );
    await soon(async () => (await user.myScenarios()).sort()).toEqual(['The ford', 'The hill']);
    await user.go('Share');
    expect(await user.field('The command').inputValue()).toBe(
      'evenground run ./ford.yaml --army ./mine.csv --army-b ./theirs.csv --terrain ./club.csv --games 1',
    );
    await user.drop({ 'table.csv': shipped('docs/examples/layout.csv'), 'roster.csv': 'name,cost\nChampion,90\n' });
    await soon(user.said).toBe('Took roster.csv for a roster and table.csv for one layout for every game.');
    expect([await user.chosen('Layout'), await user.chosen('Terrain')]).toEqual(['table.csv', "the game's"]);
    await user.press('Undo');
    await soon(() => user.chosen('Terrain')).toBe('club.csv');
    expect(await user.chosen('Roster')).toBe("the game's");
  });

  it("a list that a scenario names is that side's own, and is renewed by dropping it again", async () => {
    const user = await begin();
    await user.drop({
      'ford.yaml': `${called('The ford')}\nsides: {b: {army: "lists/guards.csv#side=b"}}\n`,
      'guards.csv': 'side,name,count\na,Titan,1\nb,Champion,2\n',
    });
    await soon(user.said).toBe('Took ford.yaml for a scenario and guards.csv for a list that the scenario names.');
    await user.drop({ 'guards.csv': 'side,name,count\nb,Champoin,2\n' });
    await soon(user.said).toMatch(/^guards.csv was read as a list that the scenario names, but not used.*Champoin/);
    await user.drop({ 'guards.csv': 'side,name,count\nb,Champion,3\n' });
    await soon(user.said).toBe('Took guards.csv for a list that the scenario names.');
    await user.go('Share');
    expect(await user.field('The command').inputValue()).toBe('evenground run ./ford.yaml --games 1');
  });

  it('a wrong guess is put right in one press, and a system alone is for the scenario in hand', async () => {
    const user = await begin();
    await user.drop({ 'list.csv': ARMY });
    await user.press("It is side b's army");
    await soon(() => user.chosen("Side b's army")).toBe('list.csv');
    expect(await user.chosen("Side a's army")).toBe('any style');
    await user.drop({ 'fen.rosz': zipped({ 'fen.ros': shipped('test/fixtures/armies/fen-host.ros') }) });
    await soon(user.said).toBe("Took fen.ros for side a's army.");
    await user.drop({ 'club.yaml': 'format: 1\nid: club\nextends: kings-of-war\nparams: {rounds: 3}\n' });
    await soon(user.said).toContain('Took club.yaml for a game system');
    expect(await user.figureBox('rounds').inputValue()).toBe('3');
  });

  it('a broken army is blamed on the army, when it comes and when it breaks later', async () => {
    const user = await begin();
    await user.drop({ 'ford.yaml': called('The ford'), 'bad.csv': 'name,count\nChampion,two\n' });
    await soon(user.said).toMatch(
      /^Took ford.yaml for a scenario\.\nbad.csv was read as side a's army, but not used. bad.csv:2: count/,
    );
    await user.drop({ 'list.csv': ARMY });
    await soon(() => user.chosen("Side a's army")).toBe('list.csv');
    // A sound scenario, of a game that has no such unit.
    await user.field('Scenario text').fill(shipped('scenarios/warlord/the-platform.yaml'));
    await user.page.getByText("Side a's army has a problem").waitFor();
    await user.go('Replay');
    await user.page.getByText("Side a's army has a problem. There is no table").waitFor();
    expect(await user.page.locator('.view').innerText()).not.toContain('The ford');
    await user.press('Play without it');
    await user.page.getByRole('heading', { name: /^The Platform/i }).waitFor();
  });
});
