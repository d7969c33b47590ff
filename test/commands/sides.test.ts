// With sides, every command answers with side a's share, and calls the sides what the scenario calls them.
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { catalogue } from '../../src/hosts/node/files.js';
import { handoutPage } from '../../src/render/rules/handout.js';
import { compile } from '../../src/rules/scenario/compile/compile.js';
import { evenground, fixture, readCsv, scratch, times } from '../support/project.js';
import { rigged, siege } from '../support/rigged-sides.js';

const SIEGE = { 'siege.yaml': siege() };
const ATTACKER = fixture('sides', 'attacker.csv');
const DEFENDER = fixture('sides', 'defender.csv');
const said = async (...call) => (await rigged(...call)).said;
const report = (folder, name) => readFileSync(join(folder, 'reports/latest', name), 'utf8');

/** The Attacker takes a half against 1,650 points, and 6 in 100 less for every 100 more. */
const byGarrison = ({ sides }) => Math.min(0.98, Math.max(0.02, 0.5 - 0.0006 * (sides[1].armyPoints - 1650)));

describe('run', () => {
  it.each([
    ['a', 0.7, 'Siege favours the Attacker, who takes 70% ±'],
    ['b', 0.7, 'Siege favours the Attacker, who takes 70% ±'],
    ['b', 0.3, 'Siege favours the Defender, who takes 70% ±'],
    ['a', 0.5, 'Siege is balanced: the Attacker takes 50% ±'],
  ])(
    'with side %s always first and a share of %d, says nothing of the first player',
    async (first_turn, share, verdict) => {
      const text = await said('run siege.yaml', { 'siege.yaml': siege({ first_turn }) }, () => share);
      expect(text).toContain(verdict);
      expect(text).toContain('The Attacker has an army of 2,000 points in any style and the Defender an army of 1,400');
      expect(text).not.toMatch(/first player|going first|evenly matched|swap roles/i);
    },
  );

  it('gives the first turn as a second finding, where the sides take it by turns', async () => {
    const files = { 'siege.yaml': siege({ first_turn: undefined }) };
    expect(await said('run siege.yaml', files, (_, first) => (first === 0 ? 0.8 : 0.6))).toMatch(
      /^Siege favours the Attacker, who takes 70% .* - In Siege, going first is an advantage: the first player takes 60% /,
    );
  });

  it.each([
    ['siege.yaml --games 30', 1],
    ['siege.yaml', 0.03],
    ['dominate --bots steady,brawler', 1],
    ['dominate invade --bots steady,brawler', 0],
  ])('of %s, with a share of %d, gives no verdict on the first turn', async (line, share) => {
    const text = await said(`run ${line}`, { 'siege.yaml': siege({ first_turn: undefined }) }, () => share);
    expect(text).toContain('one side wins too often to tell whether going first matters');
    expect(text).not.toMatch(/would settle|matters little|balanced/);
  });

  it('calls a side with no name by its letter', async () => {
    const files = { 'siege.yaml': siege({ sides: { a: { name: 'The Raiders' }, b: { army_points: 'garrison' } } }) };
    expect(await said('run siege.yaml', files, () => 0.3)).toMatch(
      /^Siege favours side b, .* the Raiders \(2,000 points\) against side b \(1,400 points\)/,
    );
  });

  it('gives a plural name its verbs', async () => {
    const files = {
      'siege.yaml': siege({ sides: { a: { name: 'Raiders' }, b: { name: 'Fortress', army_points: 'garrison' } } }),
    };
    expect(await said('run siege.yaml', files, () => 0.7)).toMatch(
      /favours the Raiders, who take 70%.* The Raiders have an army/,
    );
    expect(await said('compare siege.yaml --with garrison=1650', files, byGarrison)).toContain("the Raiders' share");
    expect(await said('run siege.yaml', files, () => 0.3)).toContain('favours the Fortress, who takes 70%');
  });

  it('judges each of several scenarios by its own share, and plays each until that one is known', async () => {
    // Side a wins every siege. In Control it wins just when it goes first, so only that share is beyond doubt.
    const chance = ({ hasSides }, first) => Number(hasSides || first === 0);
    const files = { 'siege.yaml': siege({ first_turn: undefined }) };
    const { said: text, folder } = await rigged('run siege.yaml control --precision 0.02', files, chance);
    expect(text).toMatch(/^Siege favours the Attacker\. Control favours the first player\./);
    expect(readCsv(join(folder, 'reports/latest/summary.csv')).map(({ games }) => games)).toEqual(['200', '200']);
  });

  it('warns of a list that is far from the size that the scenario gives its side, and of no other', async () => {
    const warning = (army, armyB) => said(`run siege.yaml --army ${army} --army-b ${armyB}`, SIEGE, () => 0.5);
    expect(await warning(ATTACKER, DEFENDER)).not.toMatch(/evenly matched|has a list of/);
    expect(await warning(ATTACKER, ATTACKER)).toContain(
      'The Defender has a list of 2,015 points, where Siege gives that side 1,400.',
    );
  });

  it('warns of roles that go by the turn, only while the sides take that by turns', async () => {
    const deployment = { second: { box: { x: [12, 60], y: [0, 20] } } };
    const text = (first_turn) => said('run siege.yaml', { 'siege.yaml': siege({ deployment, first_turn }) }, () => 0.5);
    expect(await text(undefined)).toMatch(/the Attacker and the Defender swap roles .* add "first_turn: a"/);
    expect(await text('a')).not.toContain('swap roles');
  });
});

describe('tune with no goal', () => {
  it.each(['garrison', 'garrison=500..2500'])('finds the even size among %s, in few games', async (vary) => {
    const { said: text, folder } = await rigged(`tune siege.yaml --vary ${vary}`, SIEGE, byGarrison);
    expect(text).toContain("Siege: give the Defender 1,650 points against the Attacker's 2,000 (garrison 1650).");
    expect(report(folder, 'siege.tuned.yaml')).toBe(siege().replace('1400', '1650'));
    expect(Number(/in ([\d,]+) games\./.exec(text)[1].replace(',', ''))).toBeLessThan(6000);
  });

  it('finds an even share of an army, in twentieths', async () => {
    const changes = { params: { late: 0.5 }, sides: { a: { name: 'Attacker' } } };
    const files = { 'siege.yaml': siege({ ...changes, reserves: [{ side: 'b', share: 'late' }] }) };
    const chance = ({ reserves }) => Math.min(0.98, 0.5 + 2 * (reserves[0].share - 0.15));
    expect(await said('tune siege.yaml --vary late', files, chance)).toContain('use late 0.15. That makes it even');
  });

  it("writes a file that still finds the scenario's own list and system", async () => {
    const sides = { a: { army: 'lists/mine.csv' }, b: { army_points: 'garrison' } };
    const files = {
      'club/siege.yaml': siege({ sides, system: './house.yaml' }),
      'club/house.yaml': 'format: 1\nid: house\nname: House\nextends: kings-of-war\n',
      'club/lists/mine.csv': readFileSync(ATTACKER, 'utf8'),
    };
    const { folder } = await rigged('tune club/siege.yaml --vary garrison', files, byGarrison);
    expect(await said('run reports/latest/siege.tuned.yaml', folder, byGarrison)).toMatch(/^Siege is balanced/);
  });

  it('leaves an even scenario as it is', async () => {
    const chance = ({ sides }) => byGarrison({ sides: [{}, { armyPoints: sides[1].armyPoints + 250 }] });
    expect(await said('tune siege.yaml --vary garrison', SIEGE, chance)).toContain(
      'change nothing. It is already even',
    );
  });

  it('finds an even setting between two ends that favour the same side', async () => {
    const chance = ({ sides }) => (sides[1].armyPoints === 1500 ? 0.5 : 0.8);
    expect(await said('tune siege.yaml --vary garrison=1000..2000:250', SIEGE, chance)).toContain('1,500 points');
  });

  it('says when the steps are too coarse, and when the range is too narrow', async () => {
    expect(await said('tune siege.yaml --vary garrison=1000..2500:500', SIEGE, byGarrison)).toMatch(
      /no setting is even\. The nearest of \d is garrison 1500.*Try finer steps/,
    );
    expect(await said('tune siege.yaml --vary garrison=800..1200:200', SIEGE, byGarrison)).toMatch(
      /no setting is even\. The nearest of 3 is garrison 1200.*Widen the ranges/,
    );
  });

  it('evens the first turn of a scenario without sides', async () => {
    const chance = ({ rounds }, first) => 0.5 + (first === 0 ? 0.1 : -0.1) * (rounds - 4);
    expect(await said('tune control --vary rounds=2..8', {}, chance)).toMatch(/use rounds 4\. .*first player's share/);
  });

  it('says how to make a size a parameter, and refuses one that only a list is given', async () => {
    const plain = { 'siege.yaml': siege({ params: undefined, sides: { b: { army_points: 1200 } } }) };
    expect(await said('tune siege.yaml --vary garrison', plain, byGarrison)).toContain('"params: {garrison: 1200}"');
    expect(await said(`tune siege.yaml --vary garrison --army-b ${DEFENDER}`, SIEGE, byGarrison)).toContain(
      'that side has a list, which keeps its own points',
    );
  });
});

describe('with the Defender always first', () => {
  const files = { 'siege.yaml': siege({ first_turn: 'b' }) };

  it.each([
    [
      'sweep siege.yaml --vary garrison=1150..2150:500',
      /the Attacker's share of the wins falls, from 80% to 20%.*balanced, with the Attacker taking 45% to 55%, at garrison 1650/,
    ],
    ['compare siege.yaml --with garrison=1650', /the Attacker's share of the wins falls from 65% .* to 50% /],
    ['audit siege.yaml --model scatter', /^Siege: the Attacker is ahead/],
    [
      'plan siege.yaml --vary garrison=1150,1650 --games 600',
      /^At 2000 points, use 1650 .* The Attacker then wins 50% .* 1150 is less fair: the Attacker wins 80%/,
    ],
    [
      'tables siege.yaml --tables 1 --set garrison=1650',
      /found 1 fair table.*neither the Attacker nor the Defender wins more than 60%/,
    ],
    [
      'tables siege.yaml --tables 1 --set garrison=1150',
      /no fair table.*the Attacker takes 8\d% .* it is the scenario that is uneven/,
    ],
  ])('%s speaks of the Attacker', async (line, expected) => {
    const text = await said(line, files, byGarrison);
    expect(text).toMatch(expected);
    expect(text).not.toMatch(/first player|going first (is|came)|evenly matched|edge a wins/i);
  });

  it("an event's plan keeps its games out of the first player's share", async () => {
    const chance = (rules, first) => (rules.hasSides ? 0.9 : first === 0 ? 0.6 : 0.4);
    expect(await said('plan siege.yaml control --event-rounds 2', files, chance)).toMatch(
      /the first player wins 60% ±\d of the games in which either side may go first.*In Siege, the Attacker wins 90% /,
    );
  });

  it("a check holds the Attacker's share to its baseline", async () => {
    const { folder } = await rigged('run siege.yaml --out before --games 20', files, byGarrison);
    writeFileSync(join(folder, 'siege.yaml'), files['siege.yaml'].replace('1400', '1650'));
    expect(await said('check --baseline before', folder, byGarrison)).toMatch(
      /Failed\. In Siege, the Attacker's share should stay within 5% of the baseline, but it moved by -1[456]%/,
    );
  });

  it('real results take whoever went second for the Attacker, and are no evidence on going first', async () => {
    // Of 60 games, the player who went second won 45, whether listed first or not.
    const rows = times(60, (k) => `Siege,P${k},Q${k},${'ab'[k % 2]},${'ab'[(k + Number(k < 45)) % 2]}`);
    const csv = ['scenario,player_a,player_b,went_first,winner', ...rows].join('\n');
    const line = 'results games.csv --scenario siege.yaml';
    const { said: text, folder } = await rigged(line, { ...files, 'games.csv': csv }, () => 0.75);
    expect(text).toMatch(/^Siege: it favours the Attacker, since the Attacker took 75% .* Our bots give 75% /);
    expect(text).toContain('the Attacker is taken to be the player who went second');
    expect(text).not.toMatch(/first player|going (first|second) is/i);
    expect(readCsv(join(folder, 'reports/latest/summary.csv'))).toMatchObject([{ a_wins: '45', ordered_games: '0' }]);
  });

  it('a picture names the edges and the deployment zones, and says who is first', async () => {
    const { stdout } = await evenground('show siege.yaml', scratch(files));
    for (const words of ['Attacker (a), second player', 'Defender (b), first player', 'Defender deploys here'])
      expect(stdout).toContain(`>${words}<`);
  });
});

describe("with the scenario's own armies", () => {
  const withStyle = (style) => ({
    'siege.yaml': siege({ params: undefined, sides: { b: { name: 'Defender', style } } }),
  });

  it('an audit varies no army, and compares no styles', async () => {
    const text = await said('audit siege.yaml --model scatter', withStyle('elite'), () => 0.7);
    expect(text).toMatch(/^Siege: side a is ahead/);
    expect(text).not.toMatch(/fast|army styles?/i);
  });

  it('a check plays each version with its own', async () => {
    const { folder } = await rigged('run siege.yaml --out before --games 20', withStyle('elite'), () => 0.5);
    writeFileSync(join(folder, 'siege.yaml'), withStyle('horde')['siege.yaml']);
    await rigged('check --baseline before', folder, () => 0.5);
    const { arms, baseline } = JSON.parse(report(folder, 'run.json'));
    expect([...baseline, ...arms].map(({ armies }) => armies[1].style)).toEqual(['elite', 'horde']);
  });

  it('lists of different sizes are not warned of', async () => {
    const files = {
      'siege.yaml': siege({ params: undefined, sides: { a: { army: ATTACKER }, b: { army: DEFENDER } } }),
    };
    const text = await said('run siege.yaml', files, () => 0.5);
    expect(text).toContain('Attacker (2,015 points) against Defender (1,355 points)');
    expect(text).not.toMatch(/evenly matched|has a list of/);
  });
});

it("every table of a pack has the scenario's own terrain where it stands, and takes none of it from the box", async () => {
  const walls = [30.1, 38.1].map((x) => ({ kind: 'obstacle', x, y: 30, width: 8, depth: 1 }));
  const box = 'kind,width,depth,count\nobstacle,8,1,2\nforest,6,6,8\nhill,6,6,8';
  const files = { 'siege.yaml': siege({ terrain: walls }), 'box.csv': box };
  const { said: text, folder } = await rigged('tables siege.yaml --tables 2 --box box.csv', files, () => 0.5);
  const layouts = [1, 2].map((k) => parse(report(folder, `table-${k}.yaml`)).terrain);
  for (const layout of layouts) expect(layout.slice(0, 2).map(({ shape }) => shape.x)).toEqual([30.1, 38.1]);
  expect(text).toContain(`They use ${layouts.flat().length - 4} of your 18 pieces`);
  expect(text).toContain(`each table needs the scenario's own: 2 of obstacle 8" × 1"`);
  expect(report(folder, 'tables.html')).not.toMatch(/nearer: [^.]*\b1 and 2\b/);
});

it("a report's map and the handout's show the scenario's own terrain", async () => {
  const text = siege({ first_turn: 'b', terrain: [{ kind: 'trench', x: 36, y: 30, width: 8, depth: 2 }] });
  const { folder } = await rigged('run siege.yaml', { 'siege.yaml': text }, () => 0.5);
  const scenario = catalogue().read({ name: 'siege.yaml', text });
  const heatMap = /Where pieces end: .*?<\/svg>/s.exec(report(folder, 'report.html'))[0];
  for (const map of [heatMap, handoutPage(scenario, compile(scenario))]) {
    expect(map).toContain('>trench</text>');
    expect(map).toContain('>Defender (b), first player<');
  }
});

it('the heat map credits a zone to the side that held it, when side b goes first', async () => {
  // Neither bot leaves its deployment zone, and the gate is the whole of the Defender's.
  const zones = { gate: { box: { x: [12, 60], y: [0, 20] }, seen_from: 'b' } };
  const folder = scratch({ 'siege.yaml': siege({ first_turn: 'b', zones }) });
  await evenground('run siege.yaml --games 4 --bots turtle --set rounds=1', folder);
  expect(report(folder, 'report.html')).toContain('>Attacker 0% · Defender 100%<');
});

it("a side's name stays text in every page and file", async () => {
  const name = '<i>$&|*x*';
  const folder = scratch({ 'siege.yaml': siege({ sides: { a: { name }, b: { name: `=${name}` } } }) });
  await evenground('run siege.yaml --games 6', folder);
  await evenground('check siege.yaml --expect a_share>=0.99 --games 6 --junit j.xml --markdown m.md --out c', folder);
  const { stdout: picture } = await evenground('show siege.yaml', folder);
  const [junit, markdown] = ['j.xml', 'm.md'].map((file) => readFileSync(join(folder, file), 'utf8'));
  for (const markup of [picture, report(folder, 'report.html'), junit]) {
    expect(markup).toMatch(/&(lt|#60);i&(gt|#62);\$&(amp|#38);/);
    expect(markup).not.toContain('<i>$');
  }
  expect(markdown).toContain('x\\*');
  expect(markdown).not.toMatch(/(?<!\\)<i>/);
});
