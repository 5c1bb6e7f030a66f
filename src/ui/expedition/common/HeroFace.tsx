import clsx from 'clsx';
import type { ReactElement } from 'react';
import { heroPortrait } from '../../../art/heroes/heroFigure';
import { ICONS } from '../../../art/icons/icons';
import type { Hero } from '../../../rules/heroes/definitions';
import { Art } from '../../kit/Art';
import { Gauge } from '../../kit/Gauge';
import { useText } from '../../kit/services';
import { nameOf } from '../../run/runWording';

export function HeroFace({ hero, size }: { hero: Hero; size: number }): ReactElement {
  return (
    <span className="framed block w-fit flex-none">
      <Art
        drawing={heroPortrait(hero, 'face')}
        size={size}
        className={clsx(hero.is_dead && 'brightness-60 grayscale')}
      />
      {hero.is_dead && (
        <Art drawing={ICONS.skull} size={size * 0.6} className="absolute inset-0 m-auto" />
      )}
    </span>
  );
}

/** On the corner of an item's card, says who wears it. */
export function WearerBadge({ hero }: { hero: Hero }): ReactElement {
  return (
    <span className="pointer-events-none absolute -top-1.5 -left-1.5 compact:-top-1 compact:-left-1 compact:[&_img]:size-6!">
      <HeroFace hero={hero} size={30} />
    </span>
  );
}

export function HeroHealth({ hero, thin }: { hero: Hero; thin?: boolean }): ReactElement {
  const text = useText();
  return (
    <Gauge
      label={text.t('run.healthOf', { name: nameOf(text, hero) })}
      value={hero.current_health}
      max={hero.max_health}
      thin={thin}
    >
      {hero.is_dead ? text.t('sheet.down') : undefined}
    </Gauge>
  );
}
