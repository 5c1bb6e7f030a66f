import clsx from 'clsx';
import type { ReactElement } from 'react';
import { enemyFigure } from '../../art/enemies/enemyFigure';
import { ICONS } from '../../art/icons/icons';
import type { Drawing } from '../../art/kit/drawing';
import { stopArt } from '../../art/worldmap/stopArt';
import type { Catalogue } from '../../rules/catalogue';
import { lowestBy } from '../../rules/core/numbers';
import { lookup } from '../../rules/core/table';
import type { EncounterDef, EncounterTier } from '../../rules/duel/definitions';
import type { Way } from '../../rules/trials/ways';
import type { Translator } from '../../text/translator';
import { Art } from '../kit/Art';
import { useCatalogue } from '../kit/catalogue';

const BACKDROPS: Partial<Record<EncounterTier, string>> = {
  elite: '[--rays:#8a46d6]',
  champion: '[--rays:#8a46d6]',
  boss: '[--rays:#c9362c]',
};

/** An encounter is pictured by its toughest enemy. */
function pictureOf(catalogue: Catalogue, { foes }: EncounterDef): Drawing | undefined {
  const leader = lowestBy(foes, ({ id }) => -lookup(catalogue.duelFoes, id).hp);
  return leader && enemyFigure(leader.id).frames.idle[0];
}

export function titleOf({ name }: Translator, { rung, encounter }: Way): string {
  return `${rung + 1}. ${name('encounter', encounter.id)}`;
}

interface Prize {
  drawing: Drawing;
  words: string;
}

/** What winning a way's duel brings, besides a card. */
export function prizesOf({ t }: Translator, { gold, givesRelic, givesJob, stop }: Way): Prize[] {
  const prizes: Prize[] = [];
  if (gold > 0) prizes.push({ drawing: ICONS.coin, words: t('ladder.prize.gold', { gold }) });
  if (givesRelic) prizes.push({ drawing: ICONS.chest, words: t('ladder.prize.relic') });
  if (givesJob) prizes.push({ drawing: ICONS.star, words: t('ladder.prize.job') });
  if (stop) prizes.push({ drawing: stopArt(stop), words: t(`ladder.prize.${stop}`) });
  return prizes;
}

export function notesOf(text: Translator, way: Way): string {
  const prizes = prizesOf(text, way).map(({ words }) => words);
  return `${text.t(`trials.tier.${way.encounter.tier}`)} ${prizes.join(' · ')}`;
}

interface WayMedalProps {
  way: Way;
  size: number;
  mark?: 'won' | 'lost';
  /** For the ring round the picture. */
  className?: string;
}

/** A way's toughest enemy, with badges for what lies beyond it. */
export function WayMedal({ way, size, mark, className }: WayMedalProps): ReactElement {
  const picture = pictureOf(useCatalogue(), way.encounter);
  const badge = size * 0.42;
  return (
    <span className="relative block" style={{ width: size, height: size }}>
      <span
        className={clsx(
          'rays grid size-full place-content-center overflow-hidden rounded-full border-3 shadow-[0_4px_0_#2b1a1466] compact:border-2',
          BACKDROPS[way.encounter.tier],
          className,
        )}
      >
        {picture && <Art drawing={picture} size={size * 1.1} className="-scale-x-100" />}
      </span>
      <span className="absolute -top-[6%] -left-[14%] flex">
        {way.givesRelic && <Art drawing={ICONS.chest} size={badge} />}
        {way.givesJob && <Art drawing={ICONS.star} size={badge} />}
      </span>
      {way.stop && (
        <Art
          drawing={stopArt(way.stop)}
          size={size * 0.58}
          className="absolute -right-[27%] -bottom-[10%]"
        />
      )}
      {mark && (
        <Art
          drawing={mark === 'won' ? ICONS.tick : ICONS.cross}
          size={size * 0.6}
          className="absolute inset-0 m-auto"
        />
      )}
    </span>
  );
}
