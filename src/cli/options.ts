import { InvalidArgumentError, Option } from 'commander';
import { BOTS } from '../bots/bot';
import { DIFFICULTIES } from '../rules/core/difficulty';
import { isTooLong, LONGEST_TEXT } from '../rules/core/typedText';

const MOST_RUNS = 100_000;

function parseSeed(text: string): string {
  if (text.trim() !== '' && !isTooLong(text)) return text;
  throw new InvalidArgumentError(
    `A seed is any text of 1 to ${LONGEST_TEXT} characters that is not blank.`,
  );
}

function parseCount(text: string): number {
  const count = Number(text);
  if (/^\d+$/.test(text) && count >= 1 && count <= MOST_RUNS) return count;
  throw new InvalidArgumentError(`Give a whole number from 1 to ${MOST_RUNS}.`);
}

/** The seed itself, then `seed-2`, `seed-3` and so on, each short enough to type into the game. */
export function seedsFrom(seed: string, count: number): string[] {
  const seeds = new Set([seed]);
  for (let number = 2; seeds.size < count; number += 1) {
    const suffix = `-${number}`;
    seeds.add([...seed].slice(0, LONGEST_TEXT - suffix.length).join('') + suffix);
  }
  return [...seeds];
}

export function seedOption(): Option {
  return new Option('--seed <text>', 'the first seed; the rest add -2, -3, ...')
    .argParser(parseSeed)
    .default('1');
}

export function countOption(flags: string, description: string): Option {
  return new Option(flags, description).argParser(parseCount).default(1);
}

export function botOption(): Option {
  return new Option('--bot <name>', 'who plays').choices(BOTS).default('skilled');
}

export function difficultyOption(): Option {
  return new Option('--difficulty <level>', 'how strong the enemies are')
    .choices(DIFFICULTIES)
    .default('normal');
}

export function jsonOption(): Option {
  return new Option('--json', 'print only JSON');
}
