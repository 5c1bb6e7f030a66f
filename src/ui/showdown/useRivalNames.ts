import type { SceneShowdown } from '../../scene/showdown';
import { heroName, jobOrClassName } from '../../text/heroName';
import { useText } from '../kit/services';

export function useRivalNames({ hero, bossId }: SceneShowdown): { hero: string; boss: string } {
  const text = useText();
  return {
    hero: hero.name === null ? jobOrClassName(text, hero) : heroName(text, hero.name),
    boss: text.name('enemy', bossId),
  };
}
