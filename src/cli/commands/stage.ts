import { Command, Option } from 'commander';
import type { Bot } from '../../bots/bot';
import { CATALOGUE } from '../../content/catalogue';
import { TOWER_KINDS, type TowerKind } from '../../rules/battle/definitions';
import type { Difficulty } from '../../rules/core/difficulty';
import { runBatch, type BatchFlags } from '../batch';
import { botOption, countOption, difficultyOption, jsonOption, seedOption } from '../options';

const STAGE_IDS = Object.keys(CATALOGUE.stages);

interface StageFlags extends BatchFlags {
  readonly id?: string;
  readonly bot: Bot;
  readonly difficulty: Difficulty;
  readonly only?: TowerKind;
}

export const stageCommand = new Command('stage')
  .description('have a bot play a Frontier stage')
  .addOption(new Option('--id <id>', 'the stage (required)').choices(STAGE_IDS))
  .addOption(seedOption())
  .addOption(countOption('--runs <number>', 'how many to play'))
  .addOption(botOption())
  .addOption(difficultyOption())
  .addOption(new Option('--only <kind>', 'hold skilled to one kind of tower').choices(TOWER_KINDS))
  .addOption(jsonOption())
  .action(async (flags: StageFlags, command: Command) => {
    const { bot, difficulty, only } = flags;
    const stageId =
      flags.id ??
      command.error(
        `error: option '--id <id>' is required. Allowed choices are ${STAGE_IDS.join(', ')}.`,
      );
    if (only && bot !== 'skilled') command.error("error: option '--only' needs '--bot skilled'.");
    await runBatch('stage', flags, { stageId, bot, difficulty, only });
  });
