import { Command } from 'commander';
import { contentCommand } from './commands/content';
import { expeditionCommand } from './commands/expedition';
import { mapCommand } from './commands/map';
import { replayCommand } from './commands/replay';
import { stageCommand } from './commands/stage';
import { trialCommand } from './commands/trial';

const COMMANDS = [
  mapCommand,
  contentCommand,
  expeditionCommand,
  stageCommand,
  trialCommand,
  replayCommand,
];

export const program = new Command('sim')
  .description('Runs the rules of Heroes Are Made without a browser.')
  .showHelpAfterError();

for (const command of COMMANDS) {
  program.addCommand(command.showHelpAfterError('(add --help for usage)'));
}
