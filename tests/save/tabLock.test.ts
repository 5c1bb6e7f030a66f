import { afterEach, expect, it, vi } from 'vitest';
import { createTabLock } from '../../src/save/tabLock';

afterEach(() => void vi.unstubAllGlobals());

it('lets the newest tab take over in a secure context that has no locks', async () => {
  const channels: BroadcastChannel[] = [];
  class KeptChannel extends BroadcastChannel {
    constructor(name: string) {
      super(name);
      channels.push(this);
    }
  }
  vi.stubGlobal('BroadcastChannel', KeptChannel);
  vi.stubGlobal('isSecureContext', true);
  vi.stubGlobal('navigator', {});
  const [stopOlder, stopNewer] = [vi.fn(), vi.fn()];

  expect(await createTabLock(stopOlder).claim()).toBe(true);
  expect(await createTabLock(stopNewer).claim()).toBe(true);
  await vi.waitFor(() => expect(stopOlder).toHaveBeenCalledOnce());
  expect(stopNewer).not.toHaveBeenCalled();
  for (const channel of channels) channel.close();
});
