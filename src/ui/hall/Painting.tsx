import pin from 'virtual:glyph/pin';
import orb from 'virtual:glyph/crystal-ball';
import clsx from 'clsx';
import { useMemo, type ReactElement } from 'react';
import { groupPortrait } from '../../art/hall/groupPortrait';
import { cupArt, featShield } from '../../art/hall/keepsakes';
import { canDraw } from '../../art/heroes/dollParts';
import { glyph } from '../../art/kit/glyph';
import { find } from '../../rules/core/table';
import type { HallEntry } from '../../rules/hall/entry';
import { verdictOf } from '../../rules/hall/verdict';
import type { ListedRun } from '../../save/hall/listing';
import { heroName, jobOrClassName } from '../../text/heroName';
import { Art } from '../kit/Art';
import { artSource } from '../kit/artSource';
import { Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { FitText } from '../kit/FitText';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { boardName, dateOf, landOf, outcomeOf } from './runCaptions';
import { useVisit } from './visit';

export const PIN_ICON = glyph(pin, '#ff6a55');
const REPLAY_ICON = glyph(orb, '#bfe9ff');
const MOST_SHIELDS = 3;

function isProud(entry: HallEntry): boolean {
  return verdictOf(entry) !== 'lost';
}

function Picture({ entry }: { entry: HallEntry }): ReactElement {
  const land = landOf(useCatalogue(), entry);
  const picture = useMemo(
    () => groupPortrait(land, isProud(entry), entry.heroes.filter(canDraw)),
    [land, entry],
  );
  return (
    <img
      src={artSource(picture, useFrame().pixelRatio)}
      alt=""
      draggable={false}
      className="absolute inset-0 size-full object-cover object-bottom"
    />
  );
}

function Details({ entry }: { entry: HallEntry }): ReactElement {
  const text = useText();
  const { t } = text;
  const names = entry.heroes.filter(canDraw).map((hero) => {
    const calling = jobOrClassName(text, hero);
    return hero.name === null ? calling : `${heroName(text, hero.name)} (${calling})`;
  });
  return (
    <>
      <p className="wrap-anywhere">{names.join(', ')}</p>
      <p className="wrap-anywhere text-faded">
        {t(`run.difficulty.${entry.difficulty}`)} · {t('saves.import.seed', { seed: entry.seed })}
      </p>
    </>
  );
}

function Badges({ run, entry }: { run: ListedRun; entry: HallEntry }): ReactElement {
  const catalogue = useCatalogue();
  const { t } = useText();
  const { totals } = useVisit();
  const size = useFrame().isCompact ? 20 : 28;
  const feats = entry.feats.filter((id) => find(catalogue.feats, id)).slice(0, MOST_SHIELDS);
  return (
    <span className="absolute inset-x-1 top-1 flex items-center">
      {find(totals.bests, entry.board)?.id === entry.id && (
        <Art drawing={cupArt(entry.mode, true)} size={size} label={t('score.isBest')} />
      )}
      {feats.map((id) => (
        <Art key={id} drawing={featShield(id, true)} size={size} />
      ))}
      <span className="flex-1" />
      {run.hasReplay && <Art drawing={REPLAY_ICON} size={size - 4} label={t('hall.hasReplay')} />}
      {run.isPinned && <Art drawing={PIN_ICON} size={size - 2} label={t('hall.filter.pinned')} />}
    </span>
  );
}

/** A run as a picture on the wall, which opens its result. */
export function Painting({ run }: { run: ListedRun }): ReactElement {
  const text = useText();
  const { t } = text;
  const { openRun } = useVisit();
  const { entry } = run;
  if (!entry) {
    return (
      <div className="hall-frame grid size-full p-2">
        <p className="well grid place-items-center p-2 text-center">{t('hall.unreadable')}</p>
      </div>
    );
  }
  return (
    <Tooltip title={dateOf(text, entry.ended_at)} content={<Details entry={entry} />}>
      <Pressable
        data-run={run.id}
        data-won={isProud(entry)}
        onClick={() => openRun(run.id)}
        className="hall-frame flex size-full flex-col gap-1 p-2 compact:gap-0.5 compact:p-1.5"
      >
        <span className="relative min-h-0 w-full flex-1 overflow-hidden rounded-xs border-2 border-ink">
          <Picture entry={entry} />
          <Badges run={run} entry={entry} />
        </span>
        <span className="paper grid w-full grid-cols-[1fr_auto] items-baseline gap-x-1.5 rounded-sm px-2 pt-1 pb-2 text-left compact:px-1.5">
          <FitText className="text-lg/5.5 text-ink compact:text-sm/4">
            {boardName(text, entry.board)}
          </FitText>
          <span className="text-xl/5.5 text-ink compact:text-sm/4">
            {t('score.points', { points: entry.score })}
          </span>
          <FitText
            className={clsx(
              'text-[15px]/4.5 compact:text-xs',
              isProud(entry) ? 'text-gain' : 'text-loss',
            )}
          >
            {outcomeOf(text, entry)}
          </FitText>
          <span className="text-right text-sm/4.5 text-faded compact:text-xs">
            {entry.rank
              ? t('hall.rank', { rank: entry.rank })
              : t('hall.number', { number: run.number })}
          </span>
        </span>
      </Pressable>
    </Tooltip>
  );
}
