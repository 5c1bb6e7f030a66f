import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect } from '@playwright/test';
import { findProgram } from '../../support/chromium';
import { VIEWPORT, type Driver, type Key, type Point } from './driver';

/** WebDriver's own characters for these keys. */
const KEYS: Record<Key, string> = {
  Enter: '\uE006',
  Escape: '\uE00C',
  Space: '\uE00D',
  ArrowLeft: '\uE012',
  ArrowUp: '\uE013',
  ArrowRight: '\uE014',
  ArrowDown: '\uE015',
};

async function freePort() {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

/** WebKitGTK has no headless mode, so its driver runs on a virtual screen of its own. */
async function startServer(pixelRatio: number) {
  const program = findProgram('WEBKIT_DRIVER', ['WebKitWebDriver']);
  if (!program) throw new Error('WebKitWebDriver is not on the PATH. Install webkit2gtk-driver.');
  const port = await freePort();
  const screen = `-screen 0 ${1400 * pixelRatio}x${900 * pixelRatio}x24`;
  // The driver lives until its input closes, so it cannot outlive this process. Its screen follows.
  const tethered = ['sh', '-c', `"$0" --port=${port} & read line; kill $!`, program];
  const server = spawn('xvfb-run', ['-a', '-s', screen, ...tethered], {
    // With no graphics card, painting on the CPU is faster than through emulated OpenGL.
    env: {
      ...process.env,
      GDK_SCALE: `${pixelRatio}`,
      WEBKIT_SKIA_ENABLE_CPU_RENDERING: '1',
    },
    stdio: ['pipe', 'ignore', 'ignore'],
  });
  await once(server, 'spawn');
  const stop = () => void server.stdin.end();

  async function send(method: string, path: string, body?: object) {
    const request = { method, body: JSON.stringify(body) };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, request);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`WebKit, at ${path}: ${value.error}: ${value.message}`);
    return value;
  }

  await expect(() => send('GET', '/status')).toPass({ timeout: 60_000 });
  return { send, stop };
}

/** The driver starts its own MiniBrowser, which keeps nothing and calls nobody. */
export async function launchWebKit(pixelRatio: number): Promise<Driver> {
  const { send, stop } = await startServer(pixelRatio);
  const { sessionId } = await send('POST', '/session', { capabilities: {} });
  const post = (path: string, body: object) => send('POST', `/session/${sessionId}${path}`, body);
  const evaluate = (script: string) =>
    post('/execute/sync', { script: `return ${script}`, args: [] });
  const act = (type: string, actions: object[]) =>
    post('/actions', { actions: [{ type, id: type, actions }] });
  const moveTo = ({ x, y }: Point) => ({ type: 'pointerMove', x, y, duration: 0 });

  // The window is larger than the page by its toolbar.
  const toolbar = await evaluate('outerHeight - innerHeight');
  await post('/window/rect', { width: VIEWPORT.width, height: VIEWPORT.height + toolbar });

  return {
    goto: (url) => post('/url', { url }),
    evaluate,
    move: (to) => act('pointer', [moveTo(to)]),
    stroke([first, ...rest], side) {
      const button = side === 'left' ? 0 : 2;
      const [down, up] = ['pointerDown', 'pointerUp'].map((type) => ({ type, button }));
      return act('pointer', [moveTo(first!), down!, ...rest.map(moveTo), up!]);
    },
    key: (key) =>
      act(
        'key',
        ['keyDown', 'keyUp'].map((type) => ({ type, value: KEYS[key] })),
      ),
    async chooseFile(path) {
      const input = await post('/element', { using: 'css selector', value: 'input[type=file]' });
      await post(`/element/${Object.values(input)[0]}/value`, { text: path });
    },
    screenshot: () => send('GET', `/session/${sessionId}/screenshot`),
    close: () => send('DELETE', `/session/${sessionId}`).finally(stop),
  };
}
