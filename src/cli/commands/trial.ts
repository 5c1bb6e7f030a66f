import { Command, Option } from 'commander';
import type { Bot } from '../../bots/bot';
import type { Catalogue } from '../../rules/catalogue';
import { runBatch, type BatchFlags } from '../batch';
import {
  botOption,
  countOption,
  jsonOption,
  recordOption,
  refuseClashes,
  reportOption,
  seedOption,
} from '../options';
import { oathsFrom, oathsOption, rankOption, type OathFlags } from '../oathOptions';

export function trialCommand(catalogue: Catalogue): Command {
  const classIds = Object.keys(catalogue.classes);
  return new Command('trial')
    .description('have a bot play Trials')
    .addOption(new Option('--class <id>', 'the class that climbs (required)').choices(classIds))
    .addOption(seedOption())
    .addOption(countOption('--runs <number>', 'how many to play'))
    .addOption(botOption())
    .addOption(oathsOption(catalogue, 'trials'))
    .addOption(rankOption(catalogue, 'trials'))
    .addOption(recordOption())
    .addOption(reportOption())
    .addOption(jsonOption())
    .hook('preAction', refuseClashes)
    .action(
      async (flags: BatchFlags & OathFlags & { class?: string; bot: Bot }, command: Command) => {
        const classId =
          flags.class ??
          command.error(
            `error: option '--class <id>' is required. Allowed choices are ${classIds.join(', ')}.`,
          );
        const { bot } = flags;
        const oaths = oathsFrom(catalogue, 'trials', flags);
        await runBatch(
          catalogue,
          'trial',
          flags,
          { classId, bot, oaths },
          { class: classId, bot, oaths },
        );
      },
    );
}
