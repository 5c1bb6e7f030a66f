import { InvalidArgumentError, Option, type Command } from 'commander';
import { BOTS, type Bot, type System } from '../bots/bot';
import { TOWER_KINDS } from '../rules/battle/definitions';
import { DIFFICULTIES } from '../rules/core/difficulty';
import { isTooLong, LONGEST_TEXT } from '../rules/core/typedText';
import { writablePath } from './paths';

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

export function withoutOption(systems: readonly System[]): Option {
  return new Option('--without <system>', 'deny the skilled bot one system').choices(systems);
}

export function onlyOption(): Option {
  return new Option('--only <kind>', 'hold the skilled bot to one kind of tower').choices(
    TOWER_KINDS,
  );
}

export function recordOption(): Option {
  return new Option('--record <file>', 'save the first run as a replay').argParser(writablePath);
}

export function reportOption(): Option {
  return new Option('--report <file>', 'write the KPIs as an HTML page').argParser(writablePath);
}

interface ClashingFlags {
  readonly bot: Bot;
  readonly without?: System;
  readonly calls?: string;
  readonly only?: string;
  readonly record?: string;
  readonly report?: string;
}

/** Ends the program if a batch's flags cannot all be obeyed. */
export function refuseClashes(command: Command): void {
  const flags = command.opts<ClashingFlags>();
  for (const handicap of ['without', 'only', 'calls'] as const) {
    if (flags[handicap] && flags.bot !== 'skilled') {
      command.error(`error: option '--${handicap}' needs '--bot skilled', not '${flags.bot}'`);
    }
  }
  if (flags.only && flags.without === 'towers') {
    command.error("error: option '--only' cannot be used with '--without towers'");
  }
  if (flags.record && flags.record === flags.report) {
    command.error("error: options '--record' and '--report' name the same file");
  }
}
