// The workbench with an attacker and a defender.
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { catalogue } from '../../../src/hosts/node/files.js';
import { Draft } from '../../../src/hosts/workbench/drawing/draft.js';
import { dragged, handlesOf } from '../../../src/hosts/workbench/drawing/handles.js';
import { renameZone } from '../../../src/hosts/workbench/drawing/names.js';
import { addZone } from '../../../src/hosts/workbench/drawing/zones.js';
import { layoutWhen } from '../../../src/render/rules/places.js';
import { compile } from '../../../src/rules/scenario/compile/compile.js';
import { inChromium } from '../../support/browser.js';
import { siege } from '../../support/rigged-sides.js';
import { atWork, soon } from '../../support/workbench.js';

const read = (text) => catalogue().read({ name: 'siege.yaml', text });

function handlesIn(text) {
  const scenario = read(text);
  const rules = compile(scenario);
  return handlesOf(scenario, rules, layoutWhen(rules, rules.firstTurn));
}

/** The file once a handle is dragged towards side a's edge. */
function draggedDown(text, label, inches) {
  const handle = handlesIn(text).find((one) => one.label.startsWith(label));
  return parse(dragged(text, handle, { x: 0, y: -inches }, 0.5));
}

describe('with side b always first', () => {
  it("each side's drawn deployment zone has its handles, and no strip has any", () => {
    const text = siege({ first_turn: 'b' });
    expect(draggedDown(text, "Resize the Defender's deployment zone by its far edge", 2).deployment.b.box.y).toEqual([
      0, 22,
    ]);
    expect(draggedDown(text, "Resize the Attacker's deployment zone by its far edge", 2).deployment.a.box.y).toEqual([
      0, 7,
    ]);
    expect(handlesIn(text).filter(({ name }) => name === 'front')).toEqual([]);
  });

  it("the first player's strip and zones are at side b's edge", () => {
    const zones = { gate: { circle: { x: 36, y: 12, radius: 6 }, seen_from: 'first' } };
    const text = siege({ first_turn: 'b', deployment: undefined, zones });
    expect(draggedDown(text, "Resize the Defender's deployment zone", 2).params.deploy_first).toBe(14);
    expect(handlesIn(text).find(({ label }) => label === 'Move gate').at).toEqual({ x: 36, y: 36 });
  });
});

it('a drawing tool leaves the sides, their zones, the terrain and the reserves as they are', () => {
  const text = siege({
    terrain: [{ kind: 'obstacle', x: 36, y: 30, width: 8, depth: 1 }],
    reserves: [{ side: 'b', share: 0.5, from_round: 3 }],
  });
  const draft = new Draft(read(text));
  renameZone(draft, addZone(draft, 'box', { width: 72, depth: 48 }, []), 'yard');
  const { params, zones, scoring, ...kept } = parse(text);
  expect(parse(draft.text)).toMatchObject({ ...kept, params, zones: { ...zones, yard: {} } });
});

it('reserves go on entering by a zone that is renamed', () => {
  const draft = new Draft(read(siege({ reserves: [{ side: 'b', share: 0.5, enter: ['own', 'gate'] }] })));
  renameZone(draft, 'gate', 'postern');
  expect(parse(draft.text).reserves[0].enter).toEqual(['own', 'postern']);
});

inChromium('the workbench', (open) => {
  it("leads with the Attacker's share, draws the sides by name, and offers to tune that share", async () => {
    const user = await atWork(open, 'dominate', 6);
    await user.drop({ 'siege.yaml': siege({ first_turn: 'b' }) });
    await soon(() => user.page.locator('.figure-list dt').first().innerText()).toBe('Attacker');
    await user.finished();
    expect(await user.page.locator('.results').innerText()).not.toMatch(/first player/i);
    expect(await user.page.locator('.board svg').textContent()).toContain('Defender (b), first player');
    await user.press('Pin as baseline');
    await user.field("Defender's army").selectOption('horde');
    await soon(() => user.field('Baseline').locator('> ul li').allInnerTexts()).toEqual([
      "the Defender's army: any style → horde",
    ]);
    await user.press('Unpin');
    await user.go('Tune');
    await user.press('Set my own goals');
    await user.press('Choose what may change');
    expect(await user.chosen('Goal')).toBe("The Attacker's share");
    await user.page.getByText('Now 1400. Tries 500, 550, 600 … 2500.').waitFor();
  });
});
