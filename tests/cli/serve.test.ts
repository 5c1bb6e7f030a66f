import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { afterAll, describe, expect, it, onTestFinished } from 'vitest';
import manifest from '../../package.json';

const scratch = mkdtempSync(join(tmpdir(), 'heroes-serve-'));
afterAll(() => rmSync(scratch, { recursive: true }));

/** The command as it is installed, beside these built files. */
function install(name: string, site: Record<string, string>) {
  const root = join(scratch, name);
  for (const path of ['bin', 'package.json']) cpSync(path, join(root, path), { recursive: true });
  symlinkSync(resolve('node_modules'), join(root, 'node_modules'), 'junction');
  mkdirSync(join(root, 'dist'));
  for (const [path, text] of Object.entries(site)) writeFileSync(join(root, 'dist', path), text);
  return join(root, manifest.bin['heroes-are-made']);
}

const command = install('built game', { 'index.html': 'the game', 'sw.js': '' });
const run = (path: string, ...flags: string[]) =>
  spawnSync(process.execPath, [path, ...flags], { encoding: 'utf8' });

async function takePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  return { server, port: String((server.address() as AddressInfo).port) };
}

/** Starts the command on a free port until the test ends, and gives its address. */
async function startServer() {
  const { server, port } = await takePort();
  await once(server.close(), 'close');
  const child = spawn(process.execPath, [command, '--port', port], { cwd: tmpdir() });
  onTestFinished(() => void child.kill());
  const url = `http://127.0.0.1:${port}/`;
  expect(String(await once(child.stdout, 'data'))).toContain(url);
  return url;
}

describe('heroes-are-made', () => {
  it('answers a range with its bytes, 416 or the whole file, and stays up', async () => {
    const url = await startServer();
    for (const [range, status, body] of [
      ['bytes=5-1', 416, ''],
      ['bytes=500-100', 416, ''],
      ['bytes=8-', 416, ''],
      ['bytes=-4', 206, 'game'],
      ['bytes=0-0', 206, 't'],
      ['bytes=4-', 206, 'game'],
      ['bytes=4-999', 206, 'game'],
      ['bytes=0-0,4-5', 200, 'the game'],
      ['lines=1-2', 200, 'the game'],
    ] as const) {
      const response = await fetch(url, { headers: { range } });
      expect([range, response.status, await response.text()]).toEqual([range, status, body]);
    }
  });

  it('serves the build and nothing else, from any folder', async () => {
    const url = await startServer();
    expect(await (await fetch(`${url}?seed=oak`)).text()).toBe('the game');
    expect((await fetch(`${url}sw.js`)).headers.get('content-type')).toContain('javascript');
    for (const path of ['package.json', 'assets/gone.js', '%', '%00', '..%2fpackage.json']) {
      expect((await fetch(url + path)).status).toBe(404);
    }
  });

  it('says when its port is in use', async () => {
    const { server, port } = await takePort();
    const { status, stderr } = run(command, '--port', port);
    server.close();
    expect(status).toBe(1);
    expect(stderr).toContain(`port ${port} is already in use`);
  });

  it.each(['0', '65536', '80.5', 'http'])('refuses the port "%s"', (port) => {
    const { status, stderr } = run(command, '--port', port);
    expect(status).toBe(1);
    expect(stderr).toContain('whole number from 1 to 65535');
  });

  it('says when the game has not been built', () => {
    const { status, stderr } = run(install('unbuilt', {}));
    expect(status).toBe(1);
    expect(stderr).toContain('npm run build');
  });

  it('gives its version and its default port', () => {
    expect(run(command, '--version').stdout.trim()).toBe(manifest.version);
    expect(run(command, '--help').stdout).toContain('5173');
  });
});
