import { Command, Option } from 'commander';
import { CALLS, STAGE_SYSTEMS, type StageOptions } from '../../bots/frontier/playStage';
import { CATALOGUE } from '../../content/catalogue';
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

const STAGE_IDS = Object.keys(CATALOGUE.stages);

type StageFlags = BatchFlags & Omit<StageOptions, 'stageId'> & { readonly id?: string };

export const stageCommand = new Command('stage')
  .description('have a bot play a Frontier stage')
  .addOption(new Option('--id <id>', 'the stage (required)').choices(STAGE_IDS))
  .addOption(seedOption())
  .addOption(countOption('--runs <number>', 'how many to play'))
  .addOption(botOption())
  .addOption(difficultyOption())
  .addOption(withoutOption(STAGE_SYSTEMS))
  .addOption(onlyOption())
  .addOption(
    new Option('--calls <when>', 'have skilled call every wave early, or none').choices(CALLS),
  )
  .addOption(recordOption())
  .addOption(reportOption())
  .addOption(jsonOption())
  .hook('preAction', refuseClashes)
  .action(async (flags: StageFlags, command: Command) => {
    const { bot, difficulty, without, only, calls } = flags;
    const options = { bot, difficulty, without, only, calls };
    const stageId =
      flags.id ??
      command.error(
        `error: option '--id <id>' is required. Allowed choices are ${STAGE_IDS.join(', ')}.`,
      );
    await runBatch('stage', flags, { stageId, ...options }, { stage: stageId, ...options });
  });
