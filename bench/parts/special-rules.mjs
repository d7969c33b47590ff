// Each Kings of War special rule's worth in whole games: an army with it against the same army without.
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { catalogue } from '../../dist/hosts/node/files.js';
import { figureOf, pooled, selfPlay } from '../matches/self-play.mjs';
import { decimal, whole } from '../output/cells.mjs';
import { ARMIES, listOf, nameOf, TRIALS, TRIED_RULES, UNMEASURED } from './rule-trials.mjs';

const SCENARIOS = ['dominate', 'control'];

async function worthOf(trial, games, seed) {
  const folder = mkdtempSync(join(tmpdir(), 'abilities-'));
  try {
    const [army, armyB] = ['with.csv', 'without.csv'].map((name) => join(folder, name));
    writeFileSync(army, listOf(trial, true));
    writeFileSync(armyB, listOf(trial, false));
    const options = { games: Math.ceil(games / SCENARIOS.length), seed: `${seed} ${trial.rule}`, army, armyB };
    const played = [];
    for (const scenario of SCENARIOS) played.push(await selfPlay(scenario, options));
    const { value, lo, hi } = figureOf(pooled(played), 'a_share');
    return { value: value - 0.5, lo: lo - 0.5, hi: hi - 0.5 };
  } finally {
    rmSync(folder, { recursive: true });
  }
}

const ARMY_TABLE = {
  caption: `Riders have Cavalry and Thunderous Charge (2), and heroes and casters are individuals. The profiles are in
    \`bench/parts/rule-trials.mjs\`.`,
  header: ['Army', 'Units'],
  rows: Object.entries(ARMIES).map(([army, units]) => [
    army,
    Object.entries(units)
      .map(([unit, count]) => `${count} × ${unit}`)
      .join(', '),
  ]),
};

const NO_ROW = `Some abilities have no row. Every unit has Downhill Charge, Spellcaster does nothing by itself, Blessed is
  Bane Chant's effect, Laden comes with loot, and Individual both gives and takes.`;

export const specialRules = {
  name: 'special-rules',
  title: 'Special rules',
  async measure({ games = 1000, seed = 'abilities', rules = [] }) {
    const missed = Object.keys(catalogue().system('kings-of-war').system.abilities)
      .filter((name) => !UNMEASURED.includes(name) && !TRIED_RULES.includes(name))
      .map((name) => `${name} has no trial`);
    const [rows, unclear] = [[], []];
    for (const trial of TRIALS.filter(({ rule }) => rules.length === 0 || rules.includes(nameOf(rule)))) {
      const { rule, army = 'line', to = 'all', foot, drawback } = trial;
      const worth = await worthOf(trial, games, seed);
      rows.push([
        drawback ? `${rule}, a drawback` : rule,
        foot ? `${army}, with ${foot} foot` : army,
        to,
        `${worth.value < 0 ? '' : '+'}${decimal(worth)}`,
      ]);
      if (drawback ? worth.lo > 0 : worth.hi < 0) missed.push(`${rule} points the wrong way`);
      if (worth.lo <= 0 && worth.hi >= 0) unclear.push(nameOf(rule));
    }
    const doubt = `In so few games, these cannot be told from nothing: ${unclear.join(', ')}. \`steady\` may undersell an
      army that is built round one of them.`;
    return {
      method: `What each Kings of War special rule is worth to \`steady\`: the share that an army of eight units with the
        rule takes from the same army without it, less 0.5. Each row is from ${whole(games)} games, half of Dominate and
        half of Control, and no rule should point the wrong way by more than its margin. The armies differ between rows,
        and so does the number of units with the rule, so the worths are not prices.`,
      tables: [{ header: ['Rule', 'Army', 'Given to', 'Worth'], rows }, ARMY_TABLE],
      remarks: [...(unclear.length > 0 ? [doubt] : []), NO_ROW],
      missed,
    };
  },
};
