import { describe, expect, it } from 'vitest';
import { decode } from '../../../src/base/input/text.js';
import { keysFrom, Stream } from '../../../src/base/random/stream.js';
import { catalogue } from '../../../src/hosts/node/files.js';
import { readArmy } from '../../../src/rules/army/army-file.js';
import { ListBuilder } from '../../../src/rules/army/draw.js';
import { times } from '../../support/project.js';

function read(contents, id = 'kings-of-war') {
  const { system } = catalogue().system(id);
  return readArmy(decode('army.csv', Buffer.from(contents)), system.pieces, system.name);
}

const HEADER = 'name,count,cost,width,depth,strength';
const CLEAN = `${HEADER}\nGarde d’élite,2,225,127mm,2.5,4\nHero,1,100,1,1,0\n`;

describe('an army file', () => {
  it('gives a unit for each count, in inches', () => {
    expect(read(CLEAN).map(({ name, cost, width, depth, strength }) => [name, cost, width, depth, strength])).toEqual([
      ['Garde d’élite', 225, 5, 2.5, 4],
      ['Garde d’élite', 225, 5, 2.5, 4],
      ['Hero', 100, 1, 1, 0],
    ]);
  });

  it.each(
    Object.entries({
      'a byte-order mark and CRLF': `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`,
      'semicolons and decimal commas': CLEAN.replaceAll(',', ';').replace('2.5', '2,5'),
      tabs: CLEAN.replaceAll(',', '\t'),
      'UTF-16': Buffer.from(`\uFEFF${CLEAN}`, 'utf16le'),
      'Windows-1252': Buffer.from(CLEAN.replace('’', '\x92'), 'latin1'),
      'a title and empty rows': `My list, 2000 points\n\n${CLEAN.replace('Hero', ',,,,,\n\nHero')}`,
      'other headings': CLEAN.replace(HEADER, ' Unit , QTY,Pts,Width,DEPTH,Unit Strength'),
      'a unit in a heading': CLEAN.replace('width', 'Width (mm)').replace('127mm', '127').replace('100,1', '100,25.4'),
      'an extra column': CLEAN.replaceAll('\n', ',notes\n'),
      'inch marks and spaced units': CLEAN.replace('2.5', '2.5"').replace('127mm', '127 mm'),
      'a total': `${CLEAN}Total,3,550,,,\n`,
    }),
  )('reads the same with %s', (_, saved) => {
    expect(read(saved)).toEqual(read(CLEAN));
  });

  it.each([
    [CLEAN.replace('225', 'lots'), 'army.csv:2: cost: found "lots", expected a number from 0 to 100000.'],
    [CLEAN.replace('127mm', '127'), 'army.csv:2: width: found "127", expected a length from 0.1 to 18 inches'],
    [CLEAN.replace('225', '"1,225"'), 'army.csv:2: cost: "1,225" could be thousands or decimals.'],
    [CLEAN.replace('2.5', '2,5'), 'army.csv:2: found 7 cells, expected 6.'],
    [CLEAN.replace('strength', 'strenght'), 'unknown column "strenght". Did you mean "strength"?'],
    [CLEAN.replace('count', 'Cost'), '"Cost" and "cost" both head the cost column'],
    [CLEAN.replace('Hero,1', 'Hero,999'), 'army.csv:3: count: this makes 1001 models'],
    [HEADER, 'found no units'],
    ['', 'found no header row'],
  ])('is refused with its place: %#', (contents, message) => {
    expect(() => read(contents)).toThrow(message);
  });

  it('needs a leader and a command range for a unit of several models', () => {
    const header = 'name,cost,role,diameter,models,command\n';
    expect(() => read(`${header}Mob,8,solo,30mm,6,8`, 'warmachine')).toThrow(
      "expected its leader's role: caster or commander",
    );
    expect(() => read(`${header}Mob,8,commander,30mm,6,`, 'warmachine')).toThrow('army.csv:2: command: found nothing');
  });
});

describe.each([
  ['kings-of-war', [1000, 2000, 2300]],
  ['warmachine', [35, 50, 75, 100]],
  ['warlord', [1000]],
])('a drawn %s army', (id, sizes) => {
  const { system, roster } = catalogue().system(id);
  const draw = (style, points) => {
    const builder = new ListBuilder(roster, system, system.armies.styles[style], points);
    return times(200, (game) => builder.draw(new Stream().open(keysFrom('armies').army, game)));
  };

  it.each(Object.keys(system.armies.styles))(
    'of the %s style spends its points and has what every army must',
    (style) => {
      const { styles, one_per: limits = {} } = system.armies;
      for (const points of sizes) {
        for (const army of draw(style, points)) {
          const left = points - army.reduce((sum, { cost }) => sum + cost, 0);
          const hasRoom = (type) =>
            !limits[type] || army.filter((unit) => unit.type === type).length < Math.floor(points / limits[type]);
          const open = roster.filter(({ type }) => type in styles[style].shares && hasRoom(type));
          const cheapest = Math.min(...open.map(({ cost }) => cost));
          expect(left).toBeGreaterThanOrEqual(0);
          expect(left).toBeLessThan(cheapest);
          for (const [type, count] of Object.entries(system.armies.required)) {
            expect(army.filter((unit) => unit.type === type).length).toBeGreaterThanOrEqual(count);
          }
        }
      }
    },
  );
});
