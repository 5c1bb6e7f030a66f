import { InvalidArgumentError } from 'commander';
import type { PartyMember } from '../bots/expedition/playExpedition';
import type { Catalogue } from '../rules/catalogue';
import { find, type Table } from '../rules/core/table';

function requireId(table: Table<unknown>, id: string, kind: string): string {
  if (find(table, id)) return id;
  throw new InvalidArgumentError(
    `There is no ${kind} "${id}". Allowed choices are ${Object.keys(table).join(', ')}.`,
  );
}

function parseMember(catalogue: Catalogue, text: string): PartyMember {
  const [raceId, classId, ...rest] = text.split(':').map((part) => part.trim());
  if (raceId === undefined || classId === undefined || rest.length > 0) {
    throw new InvalidArgumentError(
      `Write "random", or each hero as race:class, such as elf:archer; "${text}" is neither.`,
    );
  }
  return {
    raceId: requireId(catalogue.races, raceId, 'race'),
    classId: requireId(catalogue.classes, classId, 'class'),
  };
}

/** Reads `random`, or a list such as `elf:archer,dwarf:warrior,human:magician`. */
export function parseParty(catalogue: Catalogue, text: string): PartyMember[] | 'random' {
  if (text === 'random') return text;
  const party = text.split(',').map((member) => parseMember(catalogue, member));
  const size = catalogue.expeditionTuning.party.length;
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
