// A run through a real Redis writes the same bytes as any other, or says what is wrong and keeps its games.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { Redis } from 'ioredis';
import { describe, expect, it, onTestFinished } from 'vitest';
import { onPath } from '../../../../scripts/programs.mjs';
import { needing } from '../../../support/browser.js';
import { firstCheckpoint, launch, patiently, RUN, start, undisturbed } from '../../../support/processes.js';
import { evenground, filesIn, ROOT, scratch } from '../../../support/project.js';

const PASSWORD = 'hunter2-secret';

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
    expect(
      await evenground(`run dominate --queue redis://:${PASSWORD}@127.0.0.1:${port} --queue-timeout 0.5`),
    ).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('does not answer'),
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
    const run = evenground(`${RUN} --queue ${url} --out out`, cwd);
    const spy = new Redis(url);
    onTestFinished(() => spy.disconnect());
    // Each worker takes one job at a time, so with two active both are busy.
    await patiently(async () => (await spy.llen('bull:evenground:active')) === 2);
    workers[0].child.kill('SIGKILL');
    const { status, stdout, stderr } = await run;
    expect(status).toBe(0);
    expect(filesIn(join(cwd, 'out'))).toEqual(await undisturbed());
    expect([stdout, stderr, workers[1].said, ...Object.values(filesIn(join(cwd, 'out'), /./))].join()).not.toContain(
      PASSWORD,
    );

    for (const study of [
      'compare dominate --with radius=9 --model scatter --precision 0.05',
      'explain dominate --games 6 --set army_points=500 --set deploy_first=9',
      'tune dominate --model scatter --games 40 --goal draw_rate>=0.3',
    ]) {
      expect((await evenground(`${study} --queue ${url} --out queued`, cwd)).status).toBe(0);
      await evenground(`${study} --out local`, cwd);
      expect(filesIn(join(cwd, 'queued'))).toEqual(filesIn(join(cwd, 'local')));
    }
    workers[1].child.kill('SIGINT');
    expect(await workers[1].exit).toBe(0);
  });

  it('outlives a restart of Redis that forgets every job', async () => {
    const [port, cwd] = [await freePort(), scratch()];
    const { url, child, exit } = await redisOn(port);
    await worker(url);
    const run = evenground(`${RUN} --queue ${url} --out out`, cwd);
    await firstCheckpoint(cwd);
    child.kill('SIGKILL');
    await exit;
    expect(readdirSync(join(cwd, 'out'))).not.toContain('summary.csv');
    await redisOn(port);
    expect(await run).toMatchObject({ status: 0 });
    expect(filesIn(join(cwd, 'out'))).toEqual(await undisturbed());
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
    const run = launch(`run dominate --model scatter --games 2000000 --queue ${server.url} ${BRIEFLY} --out out`, cwd);
    await firstCheckpoint(cwd);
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
    for (const name of ['dist/bin', 'package.json']) cpSync(join(ROOT, name), join(other, name), { recursive: true });
    for (const name of ['node_modules', 'scenarios']) symlinkSync(join(ROOT, name), join(other, name));
    writeFileSync(join(other, 'dist/engine.json'), '"another"');
    await worker(url, join(other, 'dist/bin/evenground.js'));
    expect(await evenground(`run dominate --queue ${url}`)).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('(engine another) refused'),
    });
    expect((await evenground(`run dominate --queue ${url.replace(PASSWORD, 'guess')}`)).stderr).toMatch(
      /^Cannot reach Redis at [\d.:]+: it wants another password/,
    );
  });
});
