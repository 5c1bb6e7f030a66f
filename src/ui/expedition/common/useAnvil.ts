import { readyWaysIn } from '../../../rules/cards/forging';
import { heroesOf } from '../../../rules/expedition/party';
import type { RunHero } from '../../../rules/expedition/state';
import type { AnvilProps, AnvilWork } from '../../cards/Anvil';
import { useCatalogue } from '../../kit/catalogue';
import type { RunProps } from './runProps';
import { useFieldText } from './useFieldText';

interface HeroWork extends AnvilWork {
  readonly owner: RunHero;
}

/** What the party has ready for the anvil, with each owner's figures. */
export function useAnvil({ run, send }: RunProps): Omit<AnvilProps<HeroWork>, 'onLeave'> {
  const { cards } = useCatalogue();
  const fieldTextOf = useFieldText(run);
  return {
    works: heroesOf(run).flatMap((owner) =>
      readyWaysIn(cards, owner.deck).map((ready) => ({ ...ready, owner })),
    ),
    effectsOf: (card, { owner }) => fieldTextOf(card, owner),
    onForge: ({ owner, index, way: { into } }) =>
      send({ type: 'forgeCard', place: { heroId: owner.hero_id, index }, into }),
  };
}
