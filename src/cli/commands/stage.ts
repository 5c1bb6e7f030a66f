import { Command, Option } from 'commander';
import { CALLS, STAGE_SYSTEMS, type StageOptions } from '../../bots/frontier/playStage';
import type { Catalogue } from '../../rules/catalogue';
import { CHALLENGES } from '../../rules/frontier/definitions';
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

type StageFlags = BatchFlags & Omit<StageOptions, 'stageId'> & { readonly id?: string };

export function stageCommand(catalogue: Catalogue): Command {
  const stageIds = Object.keys(catalogue.stages);
  return new Command('stage')
    .description('have a bot play a Frontier stage')
    .addOption(new Option('--id <id>', 'the stage (required)').choices(stageIds))
    .addOption(seedOption())
    .addOption(countOption('--runs <number>', 'how many to play'))
    .addOption(botOption())
    .addOption(difficultyOption())
    .addOption(
      new Option('--challenge [which]', "play one of the stage's challenges")
        .choices(CHALLENGES)
        .preset(CHALLENGES[0]),
    )
    .addOption(new Option('--endless', 'play its endless waves').conflicts('challenge'))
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
      const { bot, difficulty, without, only, calls, challenge, endless } = flags;
      const options = { bot, difficulty, without, only, calls, challenge, endless };
      const stageId =
        flags.id ??
        command.error(
          `error: option '--id <id>' is required. Allowed choices are ${stageIds.join(', ')}.`,
        );
      const fields = Object.keys(catalogue.endlessFields);
      if (endless && !fields.includes(stageId)) {
        command.error(`error: option '--endless' needs one of the stages ${fields.join(', ')}.`);
      }
      await runBatch(
        catalogue,
        'stage',
        flags,
        { stageId, ...options },
        { stage: stageId, ...options },
      );
    });
}
