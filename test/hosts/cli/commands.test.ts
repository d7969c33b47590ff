import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { stringify } from 'yaml';
import { ALL, BENCH_ARMY, evenground, ROOT, readLines, scratch } from '../../support/project.js';

const CASES = join(ROOT, 'test/fixtures/cases/kings-of-war.jsonl');
const [record, , choosing] = readLines(CASES);
const line = '{"scenario":"hold-the-line","points":{"a":3,"b":2},"winner":"a","ending":"points"}\n';

describe('list', () => {
  it('names every scenario', async () => {
    const { stdout } = await evenground('list');
    expect(ALL.filter((id) => !stdout.includes(id))).toEqual([]);
  });

  it("gives a scenario's parameters with defaults, ranges and meanings, and its rulings", async () => {
    const { stdout } = await evenground('list dominate');
    expect(stdout).toMatch(/radius +12" +1 to 36 +Radius of the circle/);
    expect(stdout).toContain('[base] A game lasts six rounds');
  });
});

describe('score', () => {
  it.each([
    ['game.json', JSON.stringify(record, null, 2), 1],
    ['game.yaml', stringify(record), 1],
    ['games.json', JSON.stringify([record, record], null, '\t'), 2],
    ['games.yaml', `${stringify(record)}---\n${stringify(record)}`, 2],
    ['games.jsonl', Buffer.from(`\uFEFF${JSON.stringify(record)}\r\n\r\n${JSON.stringify(record)}\r\n`, 'utf16le'), 2],
  ])('reads %s', async (name, contents, records) => {
    expect((await evenground(`score --json ${name}`, scratch({ [name]: contents }))).stdout).toBe(line.repeat(records));
  });

  it('explains who holds what, and why', async () => {
    const { stdout } = await evenground('score game.json', scratch({ 'game.json': JSON.stringify(choosing) }));
    expect(stdout).toContain('Hold the Line: side b wins 3–2.');
    expect(stdout).toContain("left: a holds it for 2; strength: a 2 (a1 by owner's choice), b 0");
    expect(stdout).toContain('right: empty');
  });

  it('works the result out afresh, and warns if the record says otherwise', async () => {
    const wrong = { ...record, result: { ...record.result, points: { a: 7, b: 0 } } };
    const { stdout, stderr } = await evenground(
      'score --json game.json',
      scratch({ 'game.json': JSON.stringify(wrong) }),
    );
    expect([stdout, stderr]).toEqual([line, "game.json:1: the record's own result differs: side a wins 7–0.\n"]);
  });

  it.each([
    [
      JSON.stringify(record).replace('"strength"', '"strenght"'),
      /^games.jsonl:2:\d+: pieces\[1\].strenght: unknown key "strenght". Did you mean "strength"\?\n$/,
    ],
    [JSON.stringify(record).slice(0, 80), /^games.jsonl:2:\d+: not valid YAML or JSON/],
  ])('gives the line of a broken record, and no half an answer', async (broken, message) => {
    const { status, stdout, stderr } = await evenground(
      'score games.jsonl',
      scratch({ 'games.jsonl': `${JSON.stringify(record)}\n${broken}\n` }),
    );
    expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
    expect(stderr).toMatch(message);
  });
});

describe('show', () => {
  it('draws a layout to scale', async () => {
    const { stdout } = await evenground('show dominate --set radius=8 --set terrain_count=0');
    // 72 inches are 900 pixels.
    expect(stdout).toMatch(/^<svg.*translate\(450 300\).*<circle r="100"/s);
  });

  it('draws a record with who holds what', async () => {
    const cwd = scratch();
    await evenground(['show', CASES, '--game', '2', '--out', 'pictures/game.svg'], cwd);
    expect(readFileSync(join(cwd, 'pictures/game.svg'), 'utf8')).toMatch(/side b wins 3–2.*held by a.*held by b/s);
  });

  it("keeps users' text as text", async () => {
    const hostile = { ...record, pieces: [{ ...record.pieces[0], name: '<script>alert(1)</script>' }] };
    const { stdout } = await evenground('show game.json', scratch({ 'game.json': JSON.stringify(hostile) }));
    expect(stdout).toContain('&lt;script&gt;');
    expect(stdout).not.toContain('<script');
  });
});

describe('a battle on the command line', () => {
  it('is replayed as HTML, or drawn as it ends if asked', async () => {
    expect((await evenground('show control --game 1')).stdout).toMatch(/^<!doctype html>.*Round 6: side a&#39;s turn/s);
    expect((await evenground('show control --game 1 --format svg')).stdout).toMatch(/^<svg/);
  });

  it.each([
    ['--bots stedy', /unknown bot "stedy"\. Did you mean "steady"/],
    ['--bots steady,rush,turtle', /found 3, expected one for both sides/],
    ['--bots rush --model scatter', /has no bots/],
    [`--army ${BENCH_ARMY}`, /army\.csv:9: name: "Hero" .*needs the columns speed, attacks, melee, defence and rout/],
    ['--set deploy_first=1', /does not fit in its deployment zone/],
  ])('refuses %s', async (flags, message) => {
    expect(await evenground(`run dominate ${flags}`)).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(message),
    });
  });
});
