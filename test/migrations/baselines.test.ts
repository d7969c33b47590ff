import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { check } from '../../src/commands/check/command.js';
import { catalogue } from '../../src/hosts/node/files.js';
import { Lab } from '../../src/sim/study/lab.js';
import { prepared } from '../support/project.js';
import { RELEASES } from './release.js';

/** The baseline's side of a check, and today's. */
async function sides({ folder }, baseline) {
  const { job } = await prepared(check, { baseline: join(folder, baseline) });
  return [job.baseline[0], job.arms[0]].map((arm) => job.systems[arm.scenario.system]);
}

/** Whether a check would pass without a game. */
async function isUnchanged({ folder }, baseline, roster) {
  const { job } = await prepared(check, { baseline: join(folder, baseline), roster: roster && join(folder, roster) });
  return new Lab(job).trial(job.arms[0], job.baseline[0]).sameAsBase;
}

const unit = ({ roster }, wanted) => roster.find(({ name }) => name === wanted);
const TODAY = catalogue().system('kings-of-war');

describe.each(RELEASES)('a baseline of $version', ({ userWith }) => {
  it("shows no drift from its user's own system", async () => {
    const user = userWith('baseline', 'kings-of-war');
    await user.give('check --baseline baseline --games 2 --bots random');
    expect(user.report('check.csv')).toMatchObject([
      { scenario: 'club-dominate', metric: 'first_share', verdict: 'pass', games: '0' },
      { scenario: 'club-dominate', metric: 'draw_rate', verdict: 'pass', games: '0' },
    ]);
  });

  it('is replayed beside an edited scenario', async () => {
    const user = userWith('baseline', 'kings-of-war');
    user.edit('kings-of-war/scenario.yaml', (text) => text.replace('radius: radius', 'radius: radius / 2'));
    await user.give('check --baseline baseline --games 2 --bots random --undecided pass --tolerance first_share=0.9');
    expect(user.report('check.csv')).toMatchObject([{ scenario: 'club-dominate', games: '2' }]);
  });

  it.each([['built-in'], ['roster', 'baselines/roster.csv'], ['extends'], ['army']])(
    'is told to be unchanged: %s',
    async (name, roster) => {
      expect(await isUnchanged(userWith('baselines'), `baselines/${name}`, roster)).toBe(true);
    },
  );

  it("keeps the user's own changes, on today's rules and units", async () => {
    const user = userWith('baselines');
    user.edit('baselines/club.yaml', (text) => text.replace('rear_attacks: 2', 'rear_attacks: 4'));
    user.edit('baselines/roster.csv', (text) => text.replace('240', '300').replace('Hound pack', 'Monster'));
    const [before, after] = await sides(user, 'baselines/extends');
    expect([before, after].map(({ system }) => system.params.rear_attacks.default)).toEqual([2, 4]);
    expect(before.system.abilities).toEqual(TODAY.system.abilities);
    expect(unit(before, 'Knight regiment')).toEqual({ ...unit(TODAY, 'Knight regiment'), cost: 240 });
    expect(unit(before, 'War wagon')).toEqual(unit(after, 'War wagon'));
    expect(unit(before, 'Hound pack')).toBeUndefined();
    expect(unit(before, 'Monster')).toEqual(unit(TODAY, 'Monster'));
    expect(await isUnchanged(user, 'baselines/extends')).toBe(false);
  });

  it('takes a roster that is left out for drift', async () => {
    const [before, after] = await sides(userWith('baselines'), 'baselines/roster');
    expect(unit(before, 'Knight regiment')).toEqual({ ...unit(TODAY, 'Knight regiment'), cost: 240 });
    expect(after.roster).toEqual(TODAY.roster);
  });

  it('is compared with files that use a later unit', async () => {
    const user = userWith('baselines');
    user.edit('baselines/roster.csv', (text) => `${text}Hedge witch,Wizard,,,,\n`);
    const [before, after] = await sides(user, 'baselines/extends');
    expect([before, after].map((side) => unit(side, 'Hedge witch') !== undefined)).toEqual([false, true]);
    expect(unit(before, 'Wizard')).toEqual(unit(TODAY, 'Wizard'));
  });

  it('takes a change to abilities or special rules for drift', async () => {
    const user = userWith('baselines');
    user.edit('baselines/club.yaml', (text) => `${text}abilities:\n  Ensnare: null\n  Mine: {about: New}\n`);
    user.edit('baselines/roster.csv', (text) => text.replace('count', 'count,special').replace('240,,', '240,,,-'));
    const [before, after] = await sides(user, 'baselines/extends');
    expect(before.system.abilities).toEqual(TODAY.system.abilities);
    expect([before, after].map((side) => unit(side, 'Knight regiment').profile.special)).toEqual([
      unit(TODAY, 'Knight regiment').profile.special,
      '',
    ]);
  });

  it('tells special rules that a dash has cleared from those that it never saved', async () => {
    const user = userWith('baselines');
    user.edit('baselines/roster.csv', (text) => text.replace('count', 'count,special').replace('240,,', '240,,,-'));
    expect(await isUnchanged(user, 'baselines/extends')).toBe(false);
  });

  it("plays today's built-in scenario", async () => {
    const user = userWith('baselines');
    user.edit('baselines/built-in/run.json', (text) => text.replace('"radius":"radius"', '"radius":3'));
    expect(await isUnchanged(user, 'baselines/built-in')).toBe(true);
  });

  it('is refused by the place of a fault in it', async () => {
    const user = userWith('baselines');
    user.edit('baselines/built-in/run.json', (text) => text.replace('"profile":{', '"profile":7,"was":{'));
    await expect(sides(user, 'baselines/built-in')).rejects.toThrow(/run\.json:1:\d+: .*profile: found 7/);
  });
});
