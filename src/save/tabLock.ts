const NAME = 'heroes-are-made/saves';

/** How long a reloaded page waits for its former self to let go. */
const RELOAD_MS = 1000;

/** How long a tab is given to finish writing. A frozen one never answers. */
const HANDOVER_MS = 2000;

/** The right to write the saves, which one tab holds at a time. */
export interface TabLock {
  /** Whether this tab may write. */
  claim: () => Promise<boolean>;
  /** Resolves once the tab that was writing has stopped. */
  takeOver: () => Promise<void>;
}

/** Firefox refuses a channel where site data is blocked. Nothing is saved there, so none is needed. */
function openChannel(): BroadcastChannel | undefined {
  try {
    return new BroadcastChannel(NAME);
  } catch {
    return undefined;
  }
}

/**
 * `stop` must end all writing before it returns. It may write once more if `mayFinish`: otherwise
 * the other tab has given up waiting, and has carried on from what was stored.
 */
export function createTabLock(stop: (mayFinish: boolean) => void): TabLock {
  // Its one message asks the holder to stop, and is the time until which the asker will wait.
  const channel = openChannel();
  const askToStop = (): void => channel?.postMessage(Date.now() + HANDOVER_MS);
  // Plain HTTP has no locks, and neither has Safari in Lockdown Mode.
  const hasLocks = navigator.locks !== undefined;

  /** Resolves once this tab has been asked to stop, and has. */
  function hold(): Promise<void> {
    return new Promise((release) => {
      if (!channel) return;
      channel.onmessage = ({ data: deadline }: MessageEvent<number>) => {
        stop(Date.now() < deadline);
        release();
      };
    });
  }

  function request(options: LockOptions): Promise<boolean> {
    return new Promise((resolve) => {
      let isHeld = false;
      const held = navigator.locks.request(NAME, options, (lock) => {
        isHeld = lock !== null;
        resolve(isHeld);
        return isHeld ? hold() : undefined;
      });
      held.catch((error: DOMException) => {
        if (isHeld) stop(false);
        // A browser that blocks storage refuses locks too, and then there is nothing to guard.
        else resolve(error.name === 'SecurityError');
      });
    });
  }

  const waitFor = (ms: number): Promise<boolean> => request({ signal: AbortSignal.timeout(ms) });

  // Without locks, the newest tab takes over without asking.
  async function takeUnlocked(): Promise<boolean> {
    askToStop();
    void hold();
    return true;
  }

  return {
    async claim() {
      if (!hasLocks) return takeUnlocked();
      return (await request({ ifAvailable: true })) || waitFor(RELOAD_MS);
    },
    async takeOver() {
      askToStop();
      if (hasLocks && !(await waitFor(HANDOVER_MS))) await request({ steal: true });
    },
  };
}
