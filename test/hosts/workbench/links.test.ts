import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { join } from 'node:path';
import { deflateSync } from 'node:zlib';
import { expect, it, onTestFinished } from 'vitest';
import { inChromium } from '../../support/browser.js';
import { ROOT } from '../../support/project.js';
import { atWork, handling, soon, WORKBENCH } from '../../support/workbench.js';

const DOMINATE = readFileSync(join(ROOT, 'scenarios/kings-of-war/dominate.yaml'), 'utf8');
/** Format 1 of a link, written out by hand. Every later version must open it. */
const WORK = {
  format: 1,
  scenario: { name: 'theirs.yaml', text: DOMINATE.replace('default: 12', 'default: 5') },
  companions: [],
  model: 'battle',
  bots: ['steady', 'steady'],
  matchup: 'mixed',
  games: 2,
  seed: 'theirs',
};
const packed = (text) => `#work=${deflateSync(text).toString('base64url')}`;
const fragment = (changes) => packed(JSON.stringify({ ...WORK, ...changes }));
const withText = (text) => ({ scenario: { name: 'theirs.yaml', text } });

inChromium("the workbench's links and files", (open) => {
  async function begin() {
    const user = await atWork(open, 'dominate', 1);
    await user.slider('radius').fill('7');
    return user;
  }

  it('a link from a static host holds the whole set-up', async () => {
    const host = createServer((_, reply) => reply.setHeader('content-type', 'text/html').end(readFileSync(WORKBENCH)));
    await once(host.listen(0, '127.0.0.1'), 'listening');
    onTestFinished(() => void host.close());
    const address = `http://127.0.0.1:${host.address().port}/bench.html`;
    const sender = await handling(
      await open(address, { context: { permissions: ['clipboard-read', 'clipboard-write'] } }),
    ).start('invade', 4);
    await sender.field("Side a's army").selectOption('elite');
    await sender.press('Pin as baseline');
    await sender.slider('line').fill('20');
    await sender.go('Share');
    await sender.finished();
    const copied = async (what) => {
      await sender.press(`Copy the ${what}`);
      return sender.page.evaluate(() => navigator.clipboard.readText());
    };
    expect(await copied('command')).toBe('evenground compare invade --with line=20 --army elite --games 4');
    const link = await copied('link');

    const receiver = handling(await open(address, { context: {} }));
    await receiver.page.goto('about:blank');
    await receiver.page.goto(link);
    await receiver.go('Share');
    await receiver.finished();
    expect(await receiver.download('↓ compare.csv')).toBe(await sender.download('↓ compare.csv'));
    await receiver.slider('line').fill('22');
    await receiver.page.reload();
    expect(await receiver.slider('line').inputValue()).toBe('22');
  });

  it('a pasted link opens, and undo brings back what was there', async () => {
    const user = await begin();
    await user.go('Share');
    await user.enter('Open a link', `https://club.example/bench.html${fragment({})}`);
    await soon(() => user.slider('radius').inputValue()).toBe('5');
    await soon(user.myScenarios).toEqual(['My Dominate (2)', 'My Dominate']);
    await user.press('Undo');
    await soon(() => user.slider('radius').inputValue()).toBe('7');
  });

  it('a link opens whatever a message has put round it', async () => {
    const user = await begin();
    await user.go('Share');
    const forms = [
      (link) => `${link}.`,
      (link) => `(see ${link})`,
      (link) => `<${link}>`,
      (link) => `[mine](${link}), and tell me`,
      (link) => `Try _${link}_ before the weekend`,
      (link) => `> ${link.slice(0, 90)} > ${link.slice(90)} > Thanks`,
      (link) => link.replace('#work=', '%23work%3D'),
    ];
    for (const [k, form] of forms.entries()) {
      await user.enter(
        'Open a link',
        form(`https://club.example/bench.html${fragment({ seed: `form ${k}`, games: 1 })}`),
      );
      await soon(() => user.field('Seed').inputValue()).toBe(`form ${k}`);
    }
  });

  it('a broken or hostile link gets a message, and the work stays', async () => {
    const user = await begin();
    const address = user.page.url();
    for (const [link, message] of [
      [fragment({}).slice(0, -30), /cut short/],
      ['#<script>alert(1)</script>', /no link of ours/],
      [packed('null'), /expected a group of keys/],
      [packed(' '.repeat(200_000_000)), /limit of 4 MB/],
      [fragment({ format: 2 }), /A later version/],
      [fragment({ games: 2e9 }), /games: .*at most 100000/],
      [fragment({ army: '__proto__' }), /army style "__proto__"/],
      [fragment({ scenario: { ...WORK.scenario, name: '../../.profile' } }), /no folder/],
      [
        fragment(withText(DOMINATE.replace('radius: radius', 'radius: "constructor.constructor(1)()"'))),
        /theirs.yaml:13/,
      ],
      [fragment(withText(DOMINATE.replace('system: kings-of-war', 'system: http://127.0.0.1/x.yaml'))), /is not open/],
    ]) {
      await user.page.goto(address + link);
      await soon(user.said).toMatch(message);
      await user.press('Close');
    }
    await user.page.reload();
    expect(await user.text()).toBe(DOMINATE.replace('default: 12', 'default: 7'));
  });

  it('a broken or hostile file gets a message, and the work stays', async () => {
    const user = await begin();
    const bomb = `a: &a [x, x]\n${[...'bcdefghijk'].map((key, k) => `${key}: &${key} [${`*${'abcdefghij'[k]}, `.repeat(9)}]`).join('\n')}`;
    for (const [bytes, message] of [
      [Buffer.from([0x89, 0x50, 0, 0, 0, 1]), /binary data/],
      ['#'.repeat(2_000_000), /limit of 1 MB/],
      [bomb, /alias/],
      ['['.repeat(5000), /nest/],
      ['', /empty file/],
      [DOMINATE.replace('game-end', 'game-edn'), /theirs.yaml.*Line 17\..*Did you mean "game-end"/],
    ]) {
      await user.choose('Open a file', { 'theirs.yaml': bytes });
      await soon(user.said).toMatch(message);
      expect(await user.slider('radius').inputValue()).toBe('7');
    }
    await user.press('Mend it in the editor');
    await soon(() => user.field('Problems').innerText()).toContain('Line 17');
  });

  it("markup in a scenario's words stays text in every view", async () => {
    const user = await begin();
    const markup = '<img src=x onerror=alert(1)><script>alert(2)</script>';
    const text = DOMINATE.replace('name: Dominate', `name: "${markup}"`).replace(/centre(?=: [{s])/g, `"${markup}"`);
    await user.page.goto(user.page.url() + fragment({ ...withText(text), seed: markup }));
    await user.page.getByRole('heading', { name: markup }).waitFor();
    await user.finished();
    const planted = () => user.page.locator('#workbench :is(img[src=x], script)').count();
    expect(await user.page.locator('.board svg').textContent()).toContain(markup);
    expect(await planted()).toBe(0);
    await user.go('Replay');
    await user.button('Next →').waitFor();
    expect(await planted()).toBe(0);
    await user.go('Sweep');
    await user.enter('Games for each', 2);
    expect(await user.page.locator('.answer').innerText()).toContain(markup);
    expect(await planted()).toBe(0);
  });

  it('kept work that cannot be read is put aside, not lost', async () => {
    const user = handling(await open(WORKBENCH));
    await user.page.evaluate(() => localStorage.setItem('evenground-workbench', '{"format": 9}'));
    await user.page.reload();
    expect(await user.download('Download it')).toBe('{"format": 9}');
  });
});
