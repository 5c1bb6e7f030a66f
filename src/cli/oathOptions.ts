import { InvalidArgumentError, Option } from 'commander';
import { isCalendarDate } from '../rules/core/calendar';
import { find } from '../rules/core/table';
import {
  highestRankOf,
  oathsFor,
  suggestedOaths,
  swearable,
  type OathCatalogue,
  type SwornMode,
} from '../rules/run/oaths';

const MODE_NAMES = { expedition: 'an Expedition', trials: 'Trials' };

export interface OathFlags {
  readonly oaths?: readonly string[];
  readonly rank?: number;
}

function parseOaths(catalogue: OathCatalogue, mode: SwornMode, text: string): string[] {
  const allowed = oathsFor(catalogue, mode).map(({ id }) => id);
  const ids = text.split(',').map((id) => id.trim());
  ids.forEach((id, index) => {
    if (ids.indexOf(id) < index) throw new InvalidArgumentError(`"${id}" is given twice.`);
    if (allowed.includes(id)) return;
    const cause = find(catalogue.oaths, id)
      ? `The oath "${id}" does not bind ${MODE_NAMES[mode]}.`
      : `There is no oath "${id}".`;
    throw new InvalidArgumentError(`${cause} Allowed choices are ${allowed.join(', ')}.`);
  });
  return swearable(catalogue, mode, ids);
}

export function oathsOption(catalogue: OathCatalogue, mode: SwornMode): Option {
  return new Option('--oaths <ids>', 'the oaths to swear, such as temperance,vigil')
    .argParser((text) => parseOaths(catalogue, mode, text))
    .conflicts('rank');
}

export function rankOption(catalogue: OathCatalogue, mode: SwornMode): Option {
  const highest = highestRankOf(catalogue, mode);
  const description = `swear the oaths suggested for a rank, from 0 to ${highest}`;
  return new Option('--rank <number>', description).argParser((text) => {
    if (/^\d+$/.test(text) && Number(text) <= highest) return Number(text);
    throw new InvalidArgumentError(`A rank is a whole number from 0 to ${highest}.`);
  });
}

export function dailyOption(): Option {
  return new Option('--daily <date>', 'play the daily road of a UTC date, as YYYY-MM-DD')
    .argParser((text) => {
      if (isCalendarDate(text)) return text;
      throw new InvalidArgumentError('Give a date that exists, as YYYY-MM-DD.');
    })
    .conflicts(['seed', 'party', 'difficulty', 'oaths', 'rank']);
}

export function oathsFrom(
  catalogue: OathCatalogue,
  mode: SwornMode,
  { oaths, rank }: OathFlags,
): readonly string[] | undefined {
  return rank ? suggestedOaths(catalogue, mode, rank) : oaths;
}
