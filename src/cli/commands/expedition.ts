import { Command } from 'commander';
import { SYSTEMS } from '../../bots/bot';
import type { ExpeditionOptions } from '../../bots/expedition/playExpedition';
import type { Catalogue } from '../../rules/catalogue';
import { runBatch, type BatchFlags } from '../batch';
import {
  botOption,
  countOption,
  difficultyOption,
  jsonOption,
  onlyOption,
  recordOption,
  refuseClashes,
  reportOption,
  seedOption,
  withoutOption,
} from '../options';
import { parseParty, partyText } from '../party';

export function expeditionCommand(catalogue: Catalogue): Command {
  return new Command('expedition')
    .description('have a bot play Expeditions')
    .addOption(seedOption())
    .addOption(countOption('--runs <number>', 'how many to play'))
    .addOption(botOption())
    .addOption(difficultyOption())
    .option(
      '--party <heroes>',
      '"random", or a list such as elf:archer,dwarf:warrior,human:magician',
      (text) => parseParty(catalogue, text),
    )
    .addOption(withoutOption(SYSTEMS))
    .addOption(onlyOption())
    .addOption(recordOption())
    .addOption(reportOption())
    .addOption(jsonOption())
    .hook('preAction', refuseClashes)
    .action(async (flags: BatchFlags & ExpeditionOptions) => {
      const { bot, difficulty, party, without, only } = flags;
      const options = { bot, difficulty, party, without, only };
      await runBatch(catalogue, 'expedition', flags, options, {
        ...options,
        party: party && partyText(party),
      });
    });
}
