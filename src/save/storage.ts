export type Backend = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

const PREFIX = 'heroes-are-made/';

/** The game's files in the browser. Nothing here throws, however full or blocked it is. */
export interface GameStorage {
  read: (file: string) => string | null;
  /** Whether the text was stored. */
  write: (file: string, text: string) => boolean;
  remove: (file: string) => void;
  /** The text of every file, by name. */
  readAll: () => Record<string, string>;
  /** Calls the listener when a file first fails to be written, until the returned function is called. */
  onWriteFailed: (listener: () => void) => () => void;
}

/** `open` is a function because a browser that blocks storage throws on merely naming it. */
export function createStorage(open: () => Backend = () => localStorage): GameStorage {
  const listeners = new Set<() => void>();
  const failing = new Set<string>();

  function attempt<Result>(act: (backend: Backend) => Result, otherwise: Result): Result {
    try {
      return act(open());
    } catch {
      return otherwise;
    }
  }

  function read(file: string): string | null {
    return attempt((backend) => backend.getItem(PREFIX + file), null);
  }

  function write(file: string, text: string): boolean {
    const written = attempt((backend) => {
      backend.setItem(PREFIX + file, text);
      return true;
    }, false);
    if (written) failing.delete(file);
    else if (!failing.has(file)) {
      failing.add(file);
      listeners.forEach((listener) => listener());
    }
    return written;
  }

  function listFiles(backend: Backend): string[] {
    return Array.from({ length: backend.length }, (_, index) => backend.key(index) ?? '')
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  }

  return {
    read,
    write,
    remove: (file) => attempt((backend) => backend.removeItem(PREFIX + file), undefined),
    readAll: () =>
      Object.fromEntries(attempt(listFiles, []).map((file) => [file, read(file) ?? ''])),
    onWriteFailed(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}
