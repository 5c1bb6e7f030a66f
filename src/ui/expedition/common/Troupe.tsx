import clsx from 'clsx';
import type { ReactElement } from 'react';
import { fittedWagonArt } from '../../../art/wagon/moduleArt';
import { heroesOf } from '../../../rules/expedition/party';
import type { Expedition } from '../../../rules/expedition/state';
import { Art } from '../../kit/Art';
import { useLivery } from '../../kit/showcase';
import { HeroPuppet } from './HeroPuppet';

const SPACING = 42;

interface TroupeProps {
  run: Expedition;
  scale: number;
  /** Places the middle of the line that the heroes stand on. */
  className: string;
}

/** The party, lined up in front of its wagon. */
export function Troupe({ run, scale, className }: TroupeProps): ReactElement {
  const livery = useLivery();
  const heroes = heroesOf(run);
  return (
    <div className={clsx('absolute', className)}>
      <Art
        drawing={fittedWagonArt(run.run_state.modules, livery)}
        scale={scale}
        at={{ x: 0, y: -78 * scale }}
      />
      {heroes.map((hero, index) => (
        <span
          key={hero.hero_id}
          className="absolute"
          style={{
            left: (index - (heroes.length - 1) / 2) * SPACING * scale,
            top: (index % 2) * 8 * scale,
          }}
        >
          <HeroPuppet hero={hero} scale={scale} />
        </span>
      ))}
    </div>
  );
}
