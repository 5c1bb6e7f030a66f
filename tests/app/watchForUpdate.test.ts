import { afterEach, expect, it, vi } from 'vitest';
import { watchForUpdate } from '../../src/app/watchForUpdate';

afterEach(() => {
  vi.unstubAllGlobals();
  vi.unstubAllEnvs();
});

/** The browser's side: a registration whose downloads end as the test says. */
async function watch({ isFirstVisit = false } = {}) {
  const registration = Object.assign(new EventTarget(), { active: isFirstVisit ? null : {} });
  vi.stubEnv('PROD', true);
  vi.stubGlobal('navigator', { serviceWorker: { register: async () => registration } });
  vi.stubGlobal('document', { readyState: 'complete' });
  vi.stubGlobal('window', new EventTarget());
  const onReady = vi.fn();
  watchForUpdate(onReady);
  await Promise.resolve();

  function download(ending: 'installed' | 'redundant') {
    const worker = Object.assign(new EventTarget(), { postMessage: vi.fn() });
    function become(state: ServiceWorkerState) {
      Object.assign(registration, {
        installing: null,
        waiting: state === 'installed' ? worker : null,
      });
      Object.assign(worker, { state }).dispatchEvent(new Event('statechange'));
    }
    Object.assign(registration, { installing: worker }).dispatchEvent(new Event('updatefound'));
    become(ending);
    return { worker, become };
  }
  return { onReady, download };
}

it('offers a version that arrives after failed downloads, and lets it in only when asked', async () => {
  const { onReady, download } = await watch();
  download('redundant');
  download('redundant');
  expect(onReady).not.toHaveBeenCalled();

  const { worker, become } = download('installed');
  expect(onReady).toHaveBeenCalledOnce();
  expect(worker.postMessage).not.toHaveBeenCalled();

  const onUpdated = vi.fn();
  const updating = onReady.mock.lastCall![0]().then(onUpdated);
  expect(worker.postMessage).toHaveBeenCalledWith({ type: 'SKIP_WAITING' });
  await Promise.resolve();
  expect(onUpdated).not.toHaveBeenCalled();
  become('activating');
  await updating;
});

it('does not offer a first visit its own version', async () => {
  const { onReady, download } = await watch({ isFirstVisit: true });
  download('installed');
  expect(onReady).not.toHaveBeenCalled();
});
