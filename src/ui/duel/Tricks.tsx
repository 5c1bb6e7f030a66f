import type { ReactElement } from 'react';
import { TRICK_EMBLEMS, TRICK_PROPS } from '../../art/enemies/trickArt';
import type { SceneTrick } from '../../scene/duel';
import { ExplainedEffects } from '../cards/EffectText';
import { Chip } from '../cards/StatusLine';
import { Art } from '../kit/Art';
import { useText } from '../kit/services';
import type { Place } from './staging';

/** Where each prop sits: across in props' widths, and up in shares of the figure's height. */
const SPOTS: Readonly<Partial<Record<SceneTrick['kind'], readonly [number, number]>>> = {
  sleep: [0.75, 0.85],
  fuse: [-0.85, 0.2],
  flight: [0, 0.1],
  reeling: [0, 0.92],
  hoard: [0.85, 0.3],
};
/** A prop's size for each unit of the stage's zoom. */
const PROP_SIZE = 84;

/** An enemy's tricks, for its buff line. */
export function TrickChips({ tricks }: { tricks: readonly SceneTrick[] }): ReactElement {
  const text = useText();
  return (
    <>
      {tricks.map(({ kind, figure, text: rule }) => (
        <Chip
          key={kind}
          drawing={TRICK_EMBLEMS[kind]}
          title={[text.t(`trick.${kind}.title`), figure].join(' ').trim()}
          explanation={<ExplainedEffects effects={[rule]} />}
        >
          {figure}
        </Chip>
      ))}
    </>
  );
}

interface TrickPropsProps {
  tricks: readonly SceneTrick[];
  place: Place;
  zoom: number;
}

/** What shows on its figure: snores, a fuse with the turns left, the wind under its wings. */
export function TrickProps({ tricks, place, zoom }: TrickPropsProps): ReactElement {
  const size = PROP_SIZE * zoom;
  return (
    <>
      {tricks.map(({ kind, figure }) => {
        const [drawing, spot] = [TRICK_PROPS[kind], SPOTS[kind]];
        if (!drawing || !spot) return null;
        return (
          <span
            key={kind}
            aria-hidden
            className="pointer-events-none absolute z-1 grid -translate-1/2 place-items-center *:[grid-area:1/1]"
            style={{ left: spot[0] * size, top: -spot[1] * place.height }}
          >
            <Art drawing={drawing} size={size} className={kind === 'fuse' ? '' : 'animate-bob'} />
            {kind === 'fuse' && (
              <span
                className="ink text-gold"
                style={{ fontSize: size * 0.4, marginTop: size * 0.28 }}
              >
                {figure}
              </span>
            )}
          </span>
        );
      })}
    </>
  );
}
