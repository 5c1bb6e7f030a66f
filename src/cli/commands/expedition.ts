import { Command, Option } from 'commander';
import { SYSTEMS } from '../../bots/bot';
import type { ExpeditionOptions } from '../../bots/expedition/playExpedition';
import { runBatch, type BatchFlags } from '../batch';
import { botOption, countOption, difficultyOption, jsonOption, seedOption } from '../options';
import { parseParty } from '../party';

export const expeditionCommand = new Command('expedition')
  .description('have a bot play Expeditions')
  .addOption(seedOption())
  .addOption(countOption('--runs <number>', 'how many to play'))
  .addOption(botOption())
  .addOption(difficultyOption())
  .option(
    '--party <heroes>',
    '"random", or a list such as elf:archer,dwarf:warrior,human:magician',
    parseParty,
  )
  .addOption(new Option('--without <system>', 'deny the skilled bot one system').choices(SYSTEMS))
  .addOption(jsonOption())
  .action(async (flags: BatchFlags & ExpeditionOptions, command: Command) => {
    const { bot, difficulty, party, without } = flags;
    if (without && bot !== 'skilled')
      command.error(`error: option '--without' needs '--bot skilled', not '${bot}'`);
    await runBatch('expedition', flags, { bot, difficulty, party, without });
  });
