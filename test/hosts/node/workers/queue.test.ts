// However the games are shared out, stopped and started, the bytes are the same.
import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, existsSync, readdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { onPath } from '../../../../scripts/programs.mjs';
import { needing } from '../../../support/browser.js';
import { CLI, evenground, ROOT, readCsv, scratch } from '../../../support/project.js';

const RUN = 'run dominate control --games 400 --set army_points=1000';
const PASSWORD = 'hunter2-secret';
const patiently = (test) => vi.waitUntil(test, { timeout: 120_000, interval: 20 });
const filesIn = (folder, pattern = /\.csv$/) =>
  Object.fromEntries(
    readdirSync(folder)
      .filter((name) => pattern.test(name))
      .map((name) => [name, readFileSync(join(folder, name), 'utf8')]),
  );

function start(command, args, cwd) {
  const child = spawn(command, args, { cwd });
  const started = { child, said: '', exit: once(child, 'close').then(([status]) => status) };
  for (const stream of [child.stdout, child.stderr]) {
    stream.on('data', (text) => {
      started.said += text;
    });
  }
  onTestFinished(() => void child.kill('SIGKILL'));
  return started;
}
const launch = (args, cwd, cli = CLI) => start(process.execPath, [cli, ...args.split(' ')], cwd);

const whole = (() => {
  let files: Record<string, string> | undefined;
  return async () => {
    const cwd = scratch();
    if (!files) await evenground(`${RUN} --workers 2 --out one`, cwd);
    files ??= filesIn(join(cwd, 'one'));
    return files;
  };
})();

async function underWay(cwd) {
  const run = launch(`${RUN} --workers 1 --out out`, cwd);
  await patiently(() => existsSync(join(cwd, 'out/checkpoint.json')));
  return run;
}

describe('shards', () => {
  it('merge to the bytes of one process, in any order', async () => {
    const cwd = scratch();
    for (const index of [1, 2, 3]) await evenground(`${RUN} --shard ${index}/3 --out s${index}`, cwd);
    expect((await evenground('merge s3 s1 s2 --out all', cwd)).status).toBe(0);
    expect(filesIn(join(cwd, 'all'))).toEqual(whole());
  });

  it('of a comparison merge too, and merge refuses any that are missing, repeated, edited or of another run', async () => {
    const cwd = scratch();
    const compare = 'compare dominate --with radius=9 --model scatter --games 51';
    for (const flags of [
      '--workers 2 --out one',
      '--shard 1/2 --out s1',
      '--shard 2/2 --out s2',
      '--shard 2/2 --seed other --out alien',
    ])
      await evenground(`${compare} ${flags}`, cwd);
    await evenground('merge s1 s2 --out all', cwd);
    expect(filesIn(join(cwd, 'all'), /./)).toEqual(filesIn(join(cwd, 'one'), /./));
    cpSync(join(cwd, 's2'), join(cwd, 'edited'), { recursive: true });
    writeFileSync(
      join(cwd, 'edited/shard.json'),
      readFileSync(join(cwd, 's2/shard.json'), 'utf8').replace('"to":51', '"to":50'),
    );
    for (const [folders, message] of [
      ['s1', 'missing: 2/2'],
      ['s1 s1 s2', 'again'],
      ['s1 alien', 'another run'],
      ['s1 edited', 'damaged'],
    ]) {
      expect(await evenground(`merge ${folders}`, cwd)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining(message),
      });
    }
    expect(await evenground('run dominate --shard 1/2 --precision 0.1')).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('stops by itself'),
    });
  });
});

describe('a run that is stopped', () => {
  it('by kill -9 resumes to the same bytes, but not with other inputs', async () => {
    const cwd = scratch();
    const run = await underWay(cwd);
    run.child.kill('SIGKILL');
    await run.exit;
    expect(await evenground(`${RUN} --set radius=9 --resume --out out`, cwd)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('have changed'),
    });
    expect(await evenground(`${RUN} --resume --out out`, cwd)).toMatchObject({ status: 0, stderr: '' });
    expect(filesIn(join(cwd, 'out'), /csv|checkpoint/)).toEqual(whole());
  });

  it('by Ctrl-C writes true partial reports, marked as partial', async () => {
    const cwd = scratch();
    const run = await underWay(cwd);
    run.child.kill('SIGINT');
    expect(await run.exit).toBe(130);
    const rows = readCsv(join(cwd, 'out/summary.csv'));
    expect(Number(rows[0].games)).toBeLessThan(400);
    await evenground(`${RUN} --games ${rows[0].games} --out short`, cwd);
    expect(rows).toEqual(readCsv(join(cwd, 'short/summary.csv')).map((row) => ({ ...row, partial: 'true' })));
    expect(readFileSync(join(cwd, 'out/report.html'), 'utf8')).toContain('<h1>Partial:');
  });

  it('by a disk with no room leaves the earlier reports whole', async () => {
    const cwd = scratch();
    await evenground('run dominate --games 4 --out out', cwd);
    const before = filesIn(join(cwd, 'out'), /csv|html|run/);
    // A limit on file size fails a write part way, as a full disk does.
    const { status, stderr } = spawnSync(
      'sh',
      ['-c', `ulimit -f 40; "${process.execPath}" "${CLI}" run control --games 4 --out out`],
      { cwd, encoding: 'utf8' },
    );
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining('cannot write there') });
    expect(filesIn(join(cwd, 'out'), /csv|html|run|evenground/)).toEqual(before);
  });
});

async function listening(onConnection) {
  const server = createServer(onConnection).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: server.address().port };
}

async function freePort() {
  const { server, port } = await listening();
  await once(server.close(), 'close');
  return port;
}

describe('a Redis that is not there is a clear error, with no password in it', () => {
  it.each(['run dominate', 'worker'])('for %s', async (command) => {
    const port = await freePort();
    const { status, stderr } = await evenground(`${command} --queue redis://:${PASSWORD}@127.0.0.1:${port}`);
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: `Cannot reach Redis at 127.0.0.1:${port}: nothing is listening there.\n`,
    });
  });

  it('for a server that never answers, and for a slip', async () => {
    const { server, port } = await listening((socket) => socket.on('error', () => {}));
    onTestFinished(() => void server.close());
    const run = launch(`run dominate --queue redis://:${PASSWORD}@127.0.0.1:${port}`, scratch());
    expect({ status: await run.exit, said: run.said }).toEqual({
      status: 2,
      said: expect.stringContaining('does not answer'),
    });
    for (const flag of [`--queeu=redis://:${PASSWORD}@127.0.0.1:${port}`, `--queue=redis:/${PASSWORD}`]) {
      expect(await evenground(`run dominate ${flag}`)).toMatchObject({
        status: 2,
        stderr: expect.not.stringContaining(PASSWORD),
      });
    }
  });
});

needing('Redis', onPath('redis-server'), 'a queue', () => {
  async function redisOn(port) {
    const server = start(
      'redis-server',
      ['--port', port, '--bind', '127.0.0.1', '--requirepass', PASSWORD, '--save', ''],
      scratch(),
    );
    await patiently(() => server.said.includes('Ready to accept'));
    return { ...server, url: `redis://:${PASSWORD}@127.0.0.1:${port}` };
  }
  const redis = async () => (await redisOn(await freePort())).url;
  async function worker(url, cli) {
    const started = launch(`worker --queue ${url} --workers 1`, scratch(), cli);
    await patiently(() => started.said.includes('Serving'));
    return started;
  }

  it('with two workers, one killed in mid-job, writes the same bytes and never the password', async () => {
    const [url, cwd] = [await redis(), scratch()];
    const workers = await Promise.all([worker(url), worker(url)]);
    const run = launch(`${RUN} --queue ${url} --out out`, cwd);
    const spy = new Redis(url);
    onTestFinished(() => spy.disconnect());
    // Each worker takes one job at a time, so with two active both are busy.
    await patiently(async () => (await spy.llen('bull:evenground:active')) === 2);
    workers[0].child.kill('SIGKILL');
    expect(await run.exit).toBe(0);
    expect(filesIn(join(cwd, 'out'))).toEqual(whole());
    expect([run.said, workers[1].said, ...Object.values(filesIn(join(cwd, 'out'), /./))].join()).not.toContain(
      PASSWORD,
    );

    const study = 'compare dominate --with radius=9 --model scatter --precision 0.05';
    await launch(`${study} --queue ${url} --out queued`, cwd).exit;
    await evenground(`${study} --workers 2 --out local`, cwd);
    expect(filesIn(join(cwd, 'queued'))).toEqual(filesIn(join(cwd, 'local')));
    workers[1].child.kill('SIGINT');
    expect(await workers[1].exit).toBe(0);
  });

  it('outlives a restart of Redis that forgets every job', async () => {
    const [port, cwd] = [await freePort(), scratch()];
    const { url, child, exit } = await redisOn(port);
    await worker(url);
    const run = launch(`${RUN} --queue ${url} --out out`, cwd);
    await patiently(() => existsSync(join(cwd, 'out/checkpoint.json')));
    child.kill('SIGKILL');
    await exit;
    await redisOn(port);
    expect({ status: await run.exit, said: run.said }).toMatchObject({ status: 0 });
    expect(filesIn(join(cwd, 'out'))).toEqual(whole());
  });

  const BRIEFLY = '--queue-timeout 1';
  async function fill(url) {
    const admin = new Redis(url);
    await admin.config('SET', 'maxmemory', '1');
    admin.disconnect();
  }

  it.each([
    ['stopped', ({ child }) => child.kill('SIGKILL'), 'nothing is listening there'],
    ['frozen', ({ child }) => child.kill('SIGSTOP'), 'it does not answer'],
    ['full', ({ url }) => fill(url), 'it is out of memory'],
  ])('whose Redis is %s ends the run with its games kept, and its worker obeys SIGTERM', async (_, fail, reason) => {
    const [server, cwd] = [await redisOn(await freePort()), scratch()];
    const serving = await worker(`${server.url} ${BRIEFLY}`);
    const run = launch(`run dominate --games 40000 --queue ${server.url} ${BRIEFLY} --out out`, cwd);
    await patiently(() => existsSync(join(cwd, 'out/checkpoint.json')));
    await fail(server);
    expect(await run.exit).toBe(2);
    expect(run.said).toMatch(new RegExp(`^Lost Redis at [\\d.:]+: ${reason}.*--resume.\n$`));
    expect(readdirSync(join(cwd, 'out'))).toEqual(['checkpoint.json']);
    await patiently(() => serving.said.includes(reason));
    serving.child.kill('SIGTERM');
    expect(await serving.exit).toBe(0);
  });

  it('that no worker serves, or that is full from the start, is an error', async () => {
    const url = await redis();
    const command = `run dominate --queue ${url} --queue-timeout 0.2`;
    expect(await evenground(command)).toMatchObject({ status: 2, stderr: expect.stringContaining('a batch for 4 s') });
    await fill(url);
    expect(await evenground(command)).toMatchObject({ status: 2, stderr: expect.stringContaining('out of memory') });
  });

  needing('OpenSSL', onPath('openssl'), 'over TLS', () => {
    it('names a certificate that is not trusted', async () => {
      const [port, cwd] = [await freePort(), scratch()];
      const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem';
      spawnSync('openssl', `req -x509 ${key} -out cert.pem -subj /CN=localhost`.split(' '), { cwd });
      const tls = `--tls-port ${port} --tls-cert-file cert.pem --tls-key-file key.pem --tls-auth-clients no`;
      const server = start('redis-server', `--port 0 --bind 127.0.0.1 ${tls}`.split(' '), cwd);
      await patiently(() => server.said.includes('Ready to accept'));
      expect(await evenground(`run dominate --queue rediss://127.0.0.1:${port}`)).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('its certificate is not trusted'),
      });
    });
  });

  it('is refused by a worker of another engine, and for a wrong password', async () => {
    const [url, other] = [await redis(), scratch()];
    for (const name of ['dist', 'scenarios', 'package.json'])
      cpSync(join(ROOT, name), join(other, name), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules'), join(other, 'node_modules'));
    writeFileSync(join(other, 'dist/engine.json'), '"another"');
    await worker(url, join(other, 'dist/bin/evenground.js'));
    const run = launch(`run dominate --queue ${url}`, scratch());
    expect({ status: await run.exit, said: run.said }).toEqual({
      status: 2,
      said: expect.stringContaining('(engine another) refused'),
    });
    expect((await evenground(`run dominate --queue ${url.replace(PASSWORD, 'guess')}`)).stderr).toMatch(
      /^Cannot reach Redis at [\d.:]+: it wants another password/,
    );
  });
});
