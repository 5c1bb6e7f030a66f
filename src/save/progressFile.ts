import * as z from 'zod/mini';
import { checkShape } from './checkShape';
import { originOf, storeOf, type StoreName } from './files';
import { FORMATS } from './formats';
import { archiveSchema, type Archive } from './hall/archive';
import { LARGEST_EXPORT_MEGABYTES } from './hall/limits';
import { readJsonFile, type FileFault, type TextFile } from './jsonFile';
import { decode, placeAside, wrongShape, type Fault, type Reading } from './slot';
import type { Files, GameStorage } from './storage';

const FORMAT = 'heroes-are-made/progress';
const VERSION = 1;

/** Every store with its backup, and hundreds of copies kept aside. */
export const MOST_FILES = 1_000;

/** A sound file is written as its record, and any other as its exact text. */
const entries = z.record(z.string(), z.union([z.string(), z.looseObject({})]));
const header = z.looseObject({ format: z.literal(FORMAT) });
const versioned = z.object({ version: z.int() });
const body = z.object({ files: entries, history: z.optional(archiveSchema) });

/** What the crash screen hands over: the text of every stored file, by name. */
const dump = z.record(z.string(), z.string());

const singleStore = z.object({ save_version: z.int() });
const replay = z.object({ replay_version: z.int() });

export type ImportFault =
  | {
      cause:
        FileFault | 'replay' | 'single_store' | 'not_progress' | 'no_progress' | 'too_many_files';
    }
  | { cause: 'unknown_file'; file: string }
  | { cause: 'bad_file'; fault: Fault }
  | { cause: 'bad_store'; store: StoreName; fault: Fault };

export interface Progress {
  readonly files: Files;
  /** A crash dump has none, and neither has an export with no finished run. */
  readonly archive?: Archive;
}

export type ProgressReading = ({ ok: true } & Progress) | { ok: false; fault: ImportFault };

const refuse = (fault: ImportFault): ProgressReading => ({ ok: false, fault });

/** Whatever was kept aside is only ever text, so it reads as missing. */
function readingOf(file: string, text: string): Reading<object> {
  const store = storeOf(file);
  return store && !originOf(file) ? decode(FORMATS[store], text) : { status: 'missing' };
}

/** All progress as the text of one file, with whatever has not reached the browser's storage. */
export function exportProgress(storage: GameStorage, history?: Archive): string {
  const files = Object.entries(storage.readAll())
    .filter(([file]) => storeOf(file))
    .map(([file, text]) => [file, readingOf(file, text).status === 'ok' ? JSON.parse(text) : text]);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    files: Object.fromEntries(files),
    history,
  });
}

/**
 * A record must be sound. Text may not be, since it was already unreadable when it was exported,
 * but it is held to the same limits as the file.
 */
function checkEntries(found: z.infer<typeof entries>): ProgressReading {
  if (Object.keys(found).length > MOST_FILES) return refuse({ cause: 'too_many_files' });
  const files: Files = {};
  let firstFault: ImportFault | undefined;
  let hasProgress = false;
  for (const [file, entry] of Object.entries(found)) {
    const store = storeOf(file);
    if (!store) return refuse({ cause: 'unknown_file', file });
    const text = typeof entry === 'string' ? entry : JSON.stringify(entry);
    const reading = readingOf(file, text);
    if (reading.status === 'unreadable') {
      const fault: ImportFault = { cause: 'bad_store', store, fault: reading.fault };
      const isOverLimit = ['too_wide', 'too_deep'].includes(reading.fault.cause);
      if (typeof entry !== 'string' || isOverLimit) return refuse(fault);
      firstFault ??= fault;
    }
    hasProgress ||= reading.status === 'ok';
    files[file] = text;
  }
  return hasProgress ? { ok: true, files } : refuse(firstFault ?? { cause: 'no_progress' });
}

function readExport(json: unknown): ProgressReading {
  const badFile = (fault: Fault): ProgressReading => refuse({ cause: 'bad_file', fault });
  const stamp = checkShape(versioned, json);
  if (!stamp.ok) return badFile(wrongShape(stamp));
  const { version } = stamp.value;
  if (version > VERSION) return badFile({ cause: 'newer_version', version });
  if (version < VERSION) return badFile({ cause: 'older_version', version });
  const parsed = checkShape(body, json);
  if (!parsed.ok) return badFile(wrongShape(parsed));
  const { files, history: archive } = parsed.value;
  const checked = checkEntries(files);
  return checked.ok && archive ? { ...checked, archive } : checked;
}

/** The files that a chosen file would import, or why it is refused. It changes nothing. */
export async function readProgress(file: TextFile): Promise<ProgressReading> {
  const reading = await readJsonFile(file, LARGEST_EXPORT_MEGABYTES);
  if (!reading.ok) return refuse({ cause: reading.reason });
  const { json } = reading;
  if (checkShape(header, json).ok) return readExport(json);

  const dumped = checkShape(dump, json);
  const names = Object.keys(dumped.ok ? dumped.value : {});
  if (dumped.ok && (names.length === 0 || names.some(storeOf))) {
    return checkEntries(dumped.value);
  }
  if (checkShape(singleStore, json).ok) return refuse({ cause: 'single_store' });
  return refuse({ cause: checkShape(replay, json).ok ? 'replay' : 'not_progress' });
}

/**
 * Replaces all progress with these files, or changes nothing and returns false. Unreadable data
 * outlives an import, as it does any other write.
 */
export function importProgress(storage: GameStorage, incoming: Files): boolean {
  const present = Object.entries(storage.readAll());
  const files = Object.fromEntries(present.filter(([file]) => originOf(file) || !storeOf(file)));
  function keepAside(origin: string, text: string): void {
    files[placeAside((file) => files[file] ?? null, origin, text)] = text;
  }

  for (const [file, text] of present) {
    const isLost = readingOf(file, text).status === 'unreadable' && incoming[file] !== text;
    if (isLost) keepAside(file, text);
  }
  for (const [file, text] of Object.entries(incoming)) {
    const origin = originOf(file);
    if (origin) keepAside(origin, text);
    else files[file] = text;
  }
  return storage.replaceAll(files);
}
