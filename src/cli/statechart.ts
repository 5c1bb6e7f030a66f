import type { AnyStateMachine } from 'xstate';
import { battleMachine } from '../flow/battle/battleMachine';
import { chartOf } from '../flow/chart';
import { expeditionMachine } from '../flow/expedition/expeditionMachine';
import { frontierMachine } from '../flow/frontier/frontierMachine';
import { rootMachine } from '../flow/rootMachine';
import { trialsMachine } from '../flow/trials/trialsMachine';
import { toMermaid } from './mermaid';

/** By the heading of each one's chart. */
export const MACHINES: Record<string, AnyStateMachine> = {
  'The root': rootMachine,
  Expedition: expeditionMachine,
  Frontier: frontierMachine,
  Trials: trialsMachine,
  'A battle': battleMachine,
};

export const STATECHART_FILE = new URL('../../docs/statechart.md', import.meta.url);

const INTRODUCTION = `# The statechart

\`npm run docs:chart\` writes this page from the machines in \`src/flow\`. \`npm run inspect\` shows them live.

One statechart owns every screen change and every save point. While the root machine is in
\`expedition\`, \`frontier\` or \`trials\`, that mode's machine runs as its child and sends it the
[flow events](surface.md#flow-events). A guard is in brackets, and \`(SAVE)\` marks a save point.`;

export function statechartPage(): string {
  const charts = Object.entries(MACHINES).map(
    ([heading, machine]) =>
      `## ${heading}\n\n\`\`\`mermaid\n${toMermaid(chartOf(machine))}\n\`\`\``,
  );
  return `${[INTRODUCTION, ...charts].join('\n\n')}\n`;
}
