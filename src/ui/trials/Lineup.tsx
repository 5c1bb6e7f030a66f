import type { ReactElement } from 'react';
import { enemyFigure } from '../../art/enemies/enemyFigure';
import type { Figure } from '../../art/figure';
import { heroFigure, type HeroLook } from '../../art/heroes/heroFigure';
import type { EncounterDef } from '../../rules/duel/definitions';
import { Puppet } from '../kit/Puppet';
import { useSize } from '../kit/useSize';

/** The width of the room for each unit of the figures' scale. */
const WIDTH_PER_SCALE = 360;
/** The share of the room's height that a giant may fill. */
const TALLEST_SHARE = 0.9;

/** The hero facing the enemies of its next duel, as large as the room allows. */
export function Lineup({
  hero,
  foes,
}: {
  hero: HeroLook;
  foes: EncounterDef['foes'];
}): ReactElement {
  const [ref, size] = useSize();
  const { width = 0, height = 0 } = size ?? {};
  const scaleOf = (figure: Figure): number =>
    Math.min(width / WIDTH_PER_SCALE, (height * TALLEST_SHARE) / figure.height);
  return (
    <div
      ref={ref}
      className="mb-4 flex w-full max-w-290 flex-1 items-end compact:mb-1.5 compact:max-w-200 compact:tall:mb-8"
    >
      <span className="flex flex-1 justify-center">
        <span className="relative">
          <Puppet figure={heroFigure(hero)} scale={scaleOf(heroFigure(hero))} />
        </span>
      </span>
      <span className="flex flex-[1.2] justify-evenly">
        {foes.map(({ id }, slot) => (
          <span key={slot} className="relative -scale-x-100">
            <Puppet figure={enemyFigure(id)} scale={scaleOf(enemyFigure(id))} />
          </span>
        ))}
      </span>
    </div>
  );
}
