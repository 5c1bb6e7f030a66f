import { InvalidArgumentError } from 'commander';
import type { PartyMember } from '../bots/expedition/playExpedition';
import { CATALOGUE } from '../content/catalogue';
import { find, type Table } from '../rules/core/table';

function known(table: Table<unknown>, id: string, kind: string): string {
  if (find(table, id)) return id;
  throw new InvalidArgumentError(
    `There is no ${kind} "${id}". Allowed choices are ${Object.keys(table).join(', ')}.`,
  );
}

function parseMember(text: string): PartyMember {
  const [raceId, classId, ...rest] = text.split(':').map((part) => part.trim());
  if (raceId === undefined || classId === undefined || rest.length > 0) {
    throw new InvalidArgumentError(
      `Write "random", or each hero as race:class, such as elf:archer; "${text}" is neither.`,
    );
  }
  return {
    raceId: known(CATALOGUE.races, raceId, 'race'),
    classId: known(CATALOGUE.classes, classId, 'class'),
  };
}

/** Reads `random`, or a list such as `elf:archer,dwarf:warrior,human:magician`. */
export function parseParty(text: string): PartyMember[] | 'random' {
  if (text === 'random') return text;
  const party = text.split(',').map(parseMember);
  const size = CATALOGUE.expeditionTuning.party.length;
  if (party.length === size) return party;
  throw new InvalidArgumentError(
    `A party starts with exactly ${size} heroes, not ${party.length}.`,
  );
}

/** A party as it is typed. */
export function partyText(party: readonly PartyMember[] | 'random'): string {
  if (party === 'random') return party;
  return party.map(({ raceId, classId }) => `${raceId}:${classId}`).join(',');
}
