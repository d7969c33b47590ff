// However a queue's address is written, its password goes only to that Redis, and only as the address says.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { createServer as createTlsServer } from 'node:tls';
import { afterEach, describe, expect, it, onTestFinished, vi } from 'vitest';
import { onPath } from '../../../../scripts/programs.mjs';
import { addressOf } from '../../../../src/hosts/node/workers/address.js';
import { needing } from '../../../support/browser.js';
import { launch, patiently, start } from '../../../support/processes.js';
import { evenground, filesIn, scratch } from '../../../support/project.js';

const SECRET = 'hunter2';
const AWKWARD = `${SECRET}%/#? @:x`;
const RUN = ['run', 'dominate', '--model', 'scatter', '--games', '20'];

afterEach(() => void vi.unstubAllEnvs());

async function portOf(server) {
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return server.address().port;
}

async function freePort() {
  const server = createServer();
  const port = await portOf(server);
  await once(server.close(), 'close');
  return port;
}

describe("a queue's address", () => {
  it.each([
    ['redis://box', { host: 'box', port: 6379, db: 0, password: undefined }],
    [' redis://:pw@box:7000/2\r\n', { host: 'box', port: 7000, db: 2, password: 'pw' }],
    ['redis://ann:a%40b%25@[::1]', { host: '::1', username: 'ann', password: 'a@b%' }],
    ['redis://:100%@box', { password: '100%' }],
    ['redis://:a%41%zz^/+=@box', { password: 'a%41%zz^/+=' }],
    ['redis://box?password=pw&db=3&family=6', { password: 'pw', db: 3, family: 6 }],
    ['RedisS://box', { tls: { servername: 'box' } }],
  ])('%j is read', (text, options) => {
    expect(addressOf(text).options).toMatchObject(options);
  });

  it('names no server by an IP address', () => {
    expect(['rediss://127.0.0.1', 'rediss://[::1]'].map((text) => addressOf(text).options.tls)).toEqual([{}, {}]);
  });

  it.each([
    [['--queue', `redis://:${SECRET}@`], 'expected an address'],
    [['--queue', `redis://:${SECRET}@127.0.0.1:99999`], 'expected an address'],
    [['--queue', `redis://127.0.0.1:1?password=x@${SECRET}`], 'expected an address'],
    [['--queue', 'redis://:two', `${SECRET}@127.0.0.1:1`], 'expected an address'],
    [['--queue', `redis://:${SECRET}@127.0.0.1:1?ssl=true`], 'unknown setting'],
    [['--queue', `redis://127.0.0.1:1/${SECRET}`], 'number of a database'],
    [['--queue'], 'EVENGROUND_QUEUE: found nothing'],
    [[`redis://:${SECRET}@127.0.0.1:1`], 'where another value was expected'],
    [['--seed', `REDIS://:${SECRET}@127.0.0.1:1`], 'where another value was expected'],
    [['--out', '--queue', `redis://:${SECRET}@127.0.0.1:1`], 'where another value was expected'],
    [[`--queeu=redis://:${SECRET} '@127.0.0.1:1`], 'unknown option'],
  ])('in %j is refused, and not quoted', async (flags, words) => {
    vi.stubEnv('EVENGROUND_QUEUE', undefined);
    const { status, stdout, stderr } = await evenground([...RUN, ...flags]);
    expect({ status, stderr }).toEqual({ status: 2, stderr: expect.stringContaining(words) });
    expect(stdout + stderr).not.toContain(SECRET);
  });

  it.each(['REDISS', ' rediss'])('that starts with %j sends no password in clear', async (scheme) => {
    const heard = [];
    const port = await portOf(
      createServer((socket) => socket.once('data', (sent) => heard.push(sent) && socket.end())),
    );
    expect((await evenground([...RUN, '--queue', `${scheme}://:${SECRET}@127.0.0.1:${port}`])).status).toBe(2);
    // A TLS handshake starts with the byte 22.
    expect(heard.map((sent) => [sent[0], sent.includes(SECRET)])).toEqual([[22, false]]);
  });
});

needing('OpenSSL', onPath('openssl'), 'an address with TLS', () => {
  function certified() {
    const cwd = scratch();
    const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout key.pem';
    spawnSync('openssl', `req -x509 ${key} -out cert.pem -subj /CN=localhost`.split(' '), { cwd });
    return cwd;
  }

  it('tells the server its name', async () => {
    const { 'key.pem': key, 'cert.pem': cert } = filesIn(certified(), /pem/);
    const names = [];
    const port = await portOf(createTlsServer({ key, cert, SNICallback: (name, done) => names.push(name) && done() }));
    await evenground([...RUN, '--queue', `rediss://localhost:${port}`]);
    expect(names).toEqual(['localhost']);
  });

  needing('Redis', onPath('redis-server'), 'and an awkward password', () => {
    it('plays from the environment or the flag, and leaves the password nowhere', async () => {
      const [cwd, port, plainPort] = [certified(), await freePort(), await freePort()];
      const tls = `--tls-port ${port} --tls-cert-file cert.pem --tls-key-file key.pem --tls-auth-clients no`;
      const flags = [...`--port ${plainPort} --bind 127.0.0.1 ${tls} --requirepass`.split(' '), AWKWARD, '--save', ''];
      const server = start('redis-server', flags, cwd);
      await patiently(() => server.said.includes('Ready to accept'));
      vi.stubEnv('NODE_EXTRA_CA_CERTS', join(cwd, 'cert.pem'));
      vi.stubEnv('EVENGROUND_QUEUE', ` REDISS://:${AWKWARD}@localhost:${port}\n`);
      const plain = `redis://:${encodeURIComponent(AWKWARD)}@127.0.0.1:${plainPort}`;
      const workers = ['worker --workers 1', `worker --workers 1 --queue ${plain}`].map((line) => launch(line, cwd));
      await patiently(() => workers.every(({ said }) => said !== ''));
      expect(workers.map(({ said }) => said.split(' on ')[0])).toEqual([
        `Serving localhost:${port}`,
        `Serving 127.0.0.1:${plainPort}`,
      ]);
      if (process.platform === 'linux')
        expect(readFileSync(`/proc/${workers[1].child.pid}/cmdline`, 'utf8')).not.toContain(SECRET);

      // Without --queue, the environment's address is not used. This process would not trust its certificate.
      expect((await evenground([...RUN, '--out', 'local'], cwd)).status).toBe(0);
      vi.stubEnv('EVENGROUND_QUEUE', plain);
      const queued = await evenground([...RUN, '--out', 'queued', '--queue'], cwd);
      const shard = await evenground([...RUN, '--out', 'shard', '--shard', '1/2', '--queue', plain], cwd);
      expect([queued.status, shard.status]).toEqual([0, 0]);
      expect(filesIn(join(cwd, 'queued'), /./)).toEqual(filesIn(join(cwd, 'local'), /./));
      expect(JSON.stringify([queued, shard, filesIn(join(cwd, 'shard'), /./)])).not.toContain(SECRET);
      expect(await evenground([...RUN, '--queue', `${plain}/99`, '--queue-timeout', '0.1'])).toMatchObject({
        status: 2,
        stderr: expect.stringContaining('no database of that number'),
      });
    });
  });
});
