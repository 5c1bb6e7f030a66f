import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { rankOf } from '../../art/heroes/appearance';
import { heroCloseUp } from '../../art/heroes/closeUp/heroCloseUp';
import type { HeroLook } from '../../art/heroes/heroFigure';
import { RANKS, type Rank } from '../../content/heroes/ranks';
import { Art } from '../kit/Art';
import { FitText } from '../kit/FitText';
import { useText } from '../kit/services';

type Stage = (typeof RANKS)[number];

const BACKDROPS: Readonly<Record<Rank, string>> = {
  novice: '#4f9a5c',
  veteran: '#2f66c0',
  champion: '#6a35b8',
};
const FEET = { x: 0, y: 0 };

/** A hero who has left the first rank is shown in it as they set out. */
function lookAt(hero: HeroLook, { id, level }: Stage): HeroLook {
  if (id === rankOf(hero)) return hero;
  const { race_id, class_id } = hero;
  return id === 'novice' ? { race_id, class_id, level } : { ...hero, level, duels_won: undefined };
}

/** The hero at each rank: as they were, are, and may yet be. */
export function RankStrip({ hero }: { hero: HeroLook }): ReactElement {
  const { t } = useText();
  function captionOf({ id, level, duels }: Stage): string {
    if (id === rankOf(hero)) return t('renown.rankNow');
    if (hero.level !== undefined) return t('sheet.level', { level });
    return duels === 0 ? t('renown.rankAtFirst') : t('renown.rankDuels', { duels });
  }
  return (
    <ol
      aria-label={t('renown.ranks')}
      className="flex h-full flex-none gap-1.5 rounded-xl border-3 border-ink bg-[#74441f] p-1.5"
    >
      {RANKS.map((stage) => {
        const isNow = stage.id === rankOf(hero);
        return (
          <li
            key={stage.id}
            aria-current={isNow}
            style={{ '--rays': BACKDROPS[stage.id] } as CSSProperties}
            className={clsx(
              'rays relative flex w-27 flex-col justify-end overflow-hidden rounded-lg border-2 border-ink',
              isNow && 'outline-3 outline-gold',
            )}
          >
            <span className="absolute bottom-9.5 left-[42%]">
              <Art drawing={heroCloseUp(lookAt(hero, stage), 'ready')} scale={0.34} at={FEET} />
            </span>
            <span className="ink relative bg-ink/60 px-1 py-0.5 text-center text-sm leading-4 text-cream">
              <FitText className={clsx(isNow && 'text-gold')}>
                {t(`renown.rank.${stage.id}`)}
              </FitText>
              <FitText>{captionOf(stage)}</FitText>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
