import { accessSync, constants, statSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import { dirname, resolve } from 'node:path';
import { InvalidArgumentError } from 'commander';

/** npm runs a script from the package's root, and notes where the user was. */
export function userPath(typed: string): string {
  return resolve(process.env.INIT_CWD ?? '', typed);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Checked before a batch starts, so that a mistyped path does not cost the batch. */
export function writablePath(typed: string): string {
  const path = userPath(typed);
  try {
    const existing = statSync(path, { throwIfNoEntry: false });
    if (existing?.isDirectory()) throw new Error(`${path} is a folder`);
    accessSync(existing ? path : `${dirname(path)}/`, constants.W_OK);
    return path;
  } catch (error) {
    throw new InvalidArgumentError(`It cannot be written: ${messageOf(error)}.`);
  }
}

/** If the write fails, as on a full disk, the program still prints its results and exits with 1. */
export async function writeOrReportError(path: string, text: string): Promise<void> {
  try {
    await writeFile(path, text);
  } catch (error) {
    process.stderr.write(`error: ${path} could not be written: ${messageOf(error)}\n`);
    process.exitCode = 1;
  }
}
