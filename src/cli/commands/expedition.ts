import { Command, Option } from 'commander';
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
import { dailySeedOf } from '../../rules/expedition/dailyRoad';
import { dailyOption, oathsFrom, oathsOption, rankOption, type OathFlags } from '../oathOptions';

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
    .addOption(oathsOption(catalogue, 'expedition'))
    .addOption(rankOption(catalogue, 'expedition'))
    .addOption(dailyOption())
    .addOption(
      new Option('--endless', 'walk on after a victory, until the party falls').conflicts('daily'),
    )
    .addOption(withoutOption(SYSTEMS))
    .addOption(onlyOption())
    .addOption(recordOption())
    .addOption(reportOption())
    .addOption(jsonOption())
    .hook('preAction', refuseClashes)
    .action(async (flags: BatchFlags & ExpeditionOptions & OathFlags) => {
      const { bot, difficulty, party, without, only, daily, endless } = flags;
      const oaths = oathsFrom(catalogue, 'expedition', flags);
      // Every run of a day is on one road, and the seeds that follow it vary only the bot.
      const seed = daily ? dailySeedOf(daily) : flags.seed;
      const options = { bot, difficulty, party, without, only, oaths, daily, endless };
      await runBatch(catalogue, 'expedition', { ...flags, seed }, options, {
        ...options,
        party: party && partyText(party),
      });
    });
}
