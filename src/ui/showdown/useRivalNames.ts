import type { SceneShowdown } from '../../scene/showdown';
import { duellistNameOf } from '../../text/heroName';
import { useText } from '../kit/services';

export function useRivalNames({ hero, bossId }: SceneShowdown): { hero: string; boss: string } {
  const text = useText();
  return {
    hero: duellistNameOf(text, hero),
    boss: text.name('enemy', bossId),
  };
}
