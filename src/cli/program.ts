import { Command } from 'commander';
import type { GameContent } from '../flow/mode';
import { liveRulebook } from '../play/replay/liveRulebook';
import { contentCommand } from './commands/content';
import { expeditionCommand } from './commands/expedition';
import { mapCommand } from './commands/map';
import { replayCommand } from './commands/replay';
import { stageCommand } from './commands/stage';
import { trialCommand } from './commands/trial';

export function createProgram({ catalogue, rulesHash }: GameContent): Command {
  const program = new Command('sim')
    .description('Runs the rules of Heroes Are Made without a browser.')
    .showHelpAfterError();
  const commands = [
    mapCommand(catalogue),
    contentCommand(catalogue),
    expeditionCommand(catalogue),
    stageCommand(catalogue),
    trialCommand(catalogue),
    replayCommand(liveRulebook(catalogue, rulesHash)),
  ];
  for (const command of commands) {
    program.addCommand(command.showHelpAfterError('(add --help for usage)'));
  }
  return program;
}
