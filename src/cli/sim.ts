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

// A reader that has seen enough, such as `head`, is no fault.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
  process.exit(0);
});

const program = new Command('sim').description(
  'Runs the rules of Heroes Are Made without a browser.',
);
for (const command of COMMANDS)
  program.addCommand(command.showHelpAfterError('(add --help for usage)'));
await program.showHelpAfterError().parseAsync();
