import { Command, Option } from 'commander';
import type { Bot } from '../../bots/bot';
import { CATALOGUE } from '../../content/catalogue';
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

const CLASS_IDS = Object.keys(CATALOGUE.classes);

export const trialCommand = new Command('trial')
  .description('have a bot play Trials')
  .addOption(new Option('--class <id>', 'the class that climbs (required)').choices(CLASS_IDS))
  .addOption(seedOption())
  .addOption(countOption('--runs <number>', 'how many to play'))
  .addOption(botOption())
  .addOption(recordOption())
  .addOption(reportOption())
  .addOption(jsonOption())
  .hook('preAction', refuseClashes)
  .action(async (flags: BatchFlags & { class?: string; bot: Bot }, command: Command) => {
    const classId =
      flags.class ??
      command.error(
        `error: option '--class <id>' is required. Allowed choices are ${CLASS_IDS.join(', ')}.`,
      );
    const { bot } = flags;
    await runBatch('trial', flags, { classId, bot }, { class: classId, bot });
  });
