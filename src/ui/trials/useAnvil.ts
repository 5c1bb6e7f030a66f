import { runOf } from '../../flow/trials/trialsSetup';
import { readyWaysIn } from '../../rules/cards/forging';
import { heroOf } from '../../rules/trials/ladder';
import type { AnvilProps, AnvilWork } from '../cards/Anvil';
import { useCatalogue } from '../kit/catalogue';
import type { TrialsProps } from './trialsProps';

/** What the climber has ready for the anvil. */
export function useAnvil({
  snapshot,
  send,
}: Pick<TrialsProps, 'snapshot' | 'send'>): Omit<AnvilProps<AnvilWork>, 'onLeave'> {
  const catalogue = useCatalogue();
  const run = runOf(snapshot.context);
  const owner = heroOf(catalogue, run);
  return {
    works: readyWaysIn(catalogue.cards, run.deck).map((ready) => ({ ...ready, owner })),
    onForge: ({ index, way: { into } }) =>
      send({ type: 'choose', command: { type: 'forgeCard', index, into } }),
  };
}
