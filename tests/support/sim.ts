import { CommanderError } from 'commander';
import { vi } from 'vitest';
import { createProgram } from '../../src/cli/program';
import { loadContent } from './modes';

const program = createProgram(await loadContent());
for (const command of [program, ...program.commands]) command.exitOverride();

/** Runs a command line in this process, which saves loading the game again for each. */
export async function sim(line: string) {
  const printed = { stdout: '', stderr: '' };
  const spies = (['stdout', 'stderr'] as const).map((stream) =>
    vi.spyOn(process[stream], 'write').mockImplementation((chunk) => {
      printed[stream] += chunk;
      return true;
    }),
  );
  try {
    await program.parseAsync(line.split(' '), { from: 'user' });
    return { code: process.exitCode ?? 0, ...printed };
  } catch (error) {
    if (error instanceof CommanderError) return { code: error.exitCode, ...printed };
    throw error;
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
