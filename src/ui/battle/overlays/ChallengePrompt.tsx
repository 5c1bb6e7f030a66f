import { type ReactElement } from 'react';
import { BROKEN_GUARD_EMBLEM } from '../../../art/effects/showdownArt';
import { heroPortrait } from '../../../art/heroes/heroFigure';
import {
  challengeView,
  type ChallengerView,
  type ChallengeView,
} from '../../../play/battle/views/showdownViews';
import { heroName } from '../../../text/heroName';
import { Art } from '../../kit/Art';
import { Button, Pressable } from '../../kit/Button';
import { useFrame } from '../../kit/frame';
import { Gauge } from '../../kit/Gauge';
import { useActions } from '../../kit/input/actions';
import { usePrompts } from '../../kit/input/prompts';
import { useText } from '../../kit/services';
import { useControl, useView, type SessionProps } from '../useSession';

function Face({ hero }: { hero: ChallengerView }): ReactElement {
  const text = useText();
  const label = text.t('duel.hpOf', { name: heroName(text, hero.name) });
  return (
    <span className="block overflow-hidden rounded-lg border-2 border-ink bg-ink">
      <Art drawing={heroPortrait(hero.look, 'face')} size={useFrame().isCompact ? 30 : 40} />
      <Gauge thin label={label} value={hero.hp} max={hero.maxHp} className="h-1.5! border-0" />
    </span>
  );
}

function Prompt({
  session,
  challenge,
}: SessionProps & { challenge: ChallengeView }): ReactElement | null {
  const text = useText();
  const { isCompact } = useFrame();
  const prompt = usePrompts()('challenge');
  const selection = useControl(session, 'selection');
  const { heroes, challengerId, nearestId, timeLeft } = challenge;
  const selectedId = selection?.kind === 'hero' ? selection.unitId : null;
  const first = [challengerId, selectedId, nearestId]
    .map((id) => heroes.find(({ unitId }) => unitId === id))
    .find((hero) => hero !== undefined);

  function send({ unitId }: ChallengerView): void {
    // The field stands still for a showdown anyway, and a paused hero would never arrive.
    if (session.send({ type: 'challenge', unitId }).ok) session.setPaused(false);
  }
  useActions({ challenge: first && (() => send(first)) });
  if (!first) return null;

  const wordsFor = (hero: ChallengerView): string =>
    text.t(`showdown.${hero.unitId === challengerId ? 'onTheWay' : 'challenge'}`, {
      name: heroName(text, hero.name),
    });
  return (
    <div
      role="group"
      data-floats
      aria-label={text.t('showdown.guard.broken')}
      className="boss-frame announcing pointer-events-auto absolute bottom-3 left-1/2 z-10 grid w-max -translate-x-1/2 gap-1.5 rounded-2xl px-3.5 pt-2 pb-3 compact:bottom-1 compact:gap-0.5 compact:px-2 compact:pt-1 compact:pb-2"
    >
      <div className="ink flex items-center gap-2 text-xl leading-none text-gold compact:text-sm">
        <Art drawing={BROKEN_GUARD_EMBLEM} size={isCompact ? 18 : 28} />
        {text.t('showdown.guard.broken')}
        <Gauge
          thin
          tone="gold"
          label={text.t('showdown.timeLeft')}
          value={timeLeft}
          max={100}
          className="min-w-16 flex-1"
        />
      </div>
      <div className="flex items-center gap-2 compact:gap-1">
        <Button
          tone="green"
          data-lesson="challenge"
          onClick={() => send(first)}
          className="beckoning h-16 gap-3 pr-4 pl-2 text-2xl compact:h-12 compact:gap-2 compact:text-lg"
        >
          <Face hero={first} />
          {wordsFor(first)}
          {prompt && (
            <kbd aria-hidden className="paper px-2 pb-1 font-sans text-lg compact:text-sm">
              {prompt}
            </kbd>
          )}
        </Button>
        {heroes
          .filter((hero) => hero !== first)
          .map((hero) => (
            <Pressable
              key={hero.unitId}
              aria-label={wordsFor(hero)}
              onClick={() => send(hero)}
              className="grid min-h-11 min-w-11 place-items-center"
            >
              <Face hero={hero} />
            </Pressable>
          ))}
      </div>
    </div>
  );
}

/** Offers a reeling boss to the selected hero, or else the nearest, with the others beside it. */
export function ChallengePrompt({ session }: SessionProps): ReactElement | null {
  const challenge = useView(session, challengeView);
  return challenge && <Prompt session={session} challenge={challenge} />;
}
