export type Backend = Pick<Storage, 'getItem' | 'setItem' | 'removeItem' | 'key' | 'length'>;

const PREFIX = 'heroes-are-made/';

/** The game's keys in the browser's storage. Nothing here throws, however full or blocked it is. */
export interface Disk {
  list: () => string[];
  get: (file: string) => string | null;
  /** Stores the text, or removes the file for `null`, and says whether that worked. */
  put: (file: string, text: string | null) => boolean;
}

/** A write or a removal that was put to the browser. */
export interface DiskChange {
  file: string;
  isRemoval: boolean;
  isAccepted: boolean;
}

/** `open` is a function because a browser that blocks storage throws on merely naming it. */
export function openDisk(open: () => Backend, report: (change: DiskChange) => void): Disk {
  function attempt<Result>(act: (backend: Backend) => Result, otherwise: Result): Result {
    try {
      return act(open());
    } catch {
      return otherwise;
    }
  }

  function listFiles(backend: Backend): string[] {
    return Array.from({ length: backend.length }, (_, index) => backend.key(index) ?? '')
      .filter((key) => key.startsWith(PREFIX))
      .map((key) => key.slice(PREFIX.length));
  }

  return {
    list: () => attempt(listFiles, []),
    get: (file) => attempt((backend) => backend.getItem(PREFIX + file), null),
    put(file, text) {
      const isAccepted = attempt((backend) => {
        if (text === null) backend.removeItem(PREFIX + file);
        else backend.setItem(PREFIX + file, text);
        return true;
      }, false);
      report({ file, isRemoval: text === null, isAccepted });
      return isAccepted;
    },
  };
}
