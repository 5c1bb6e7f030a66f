import clsx from 'clsx';
import type { ReactElement } from 'react';
import { heroOf } from '../../../rules/expedition/party';
import type { Expedition } from '../../../rules/expedition/state';
import { Pressable } from '../../kit/Button';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { nameOf } from '../../run/runWording';
import { HeroFace, HeroHealth } from '../common/HeroFace';

interface VolunteersProps {
  run: Expedition;
  heroIds: readonly string[];
  chosenId: string;
  onChoose: (heroId: string) => void;
}

/** Who fights a choice's duel, or bears its mark. */
export function Volunteers({ run, heroIds, chosenId, onChoose }: VolunteersProps): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const question = text.t('eventEffects.who');
  return (
    <div role="group" aria-label={question} className="flex-none">
      <p className="ink pb-1.5 text-center text-xl leading-6 text-gold compact:pb-1 compact:text-xs compact:leading-3">
        {question}
      </p>
      <div className="flex justify-center gap-2 compact:gap-1">
        {heroIds
          .map((id) => heroOf(run, id))
          .map((hero) => (
            <Pressable
              key={hero.hero_id}
              aria-label={nameOf(text, hero)}
              aria-pressed={hero.hero_id === chosenId}
              onClick={() => onChoose(hero.hero_id)}
              className={clsx(
                'paper grid max-w-40 min-w-0 flex-1 grid-cols-1 justify-items-center gap-1 px-2 pt-1.5 pb-3 *:last:w-full compact:gap-0.5 compact:px-1 compact:pt-1 compact:pb-2',
                hero.hero_id === chosenId &&
                  'bg-[#fff0a8]! outline-4 outline-gold compact:outline-3',
              )}
            >
              <HeroFace hero={hero} size={isCompact ? 26 : 48} />
              <span className="max-w-full truncate leading-5 text-ink compact:hidden">
                {nameOf(text, hero)}
              </span>
              <HeroHealth hero={hero} thin />
            </Pressable>
          ))}
      </div>
    </div>
  );
}
