import type { ReactElement } from 'react';
import { enemyFigure } from '../../art/enemies/enemyFigure';
import type { Way } from '../../rules/trials/ways';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { Puppet } from '../kit/Puppet';
import { useText } from '../kit/services';
import { prizesOf } from './WayMedal';

const FIGURE_SCALE = 1.7;
const TALLEST = 92;

/** Who waits on a way, how they fight, and what beating them brings. */
export function WayBriefing({ way }: { way: Way }): ReactElement {
  const text = useText();
  const { isCompact } = useFrame();
  const { id, foes } = way.encounter;
  return (
    <Panel className="flex w-full max-w-320 flex-none gap-3 p-3 compact:gap-1 compact:p-1">
      {!isCompact && (
        <div className="well flex h-28 w-80 flex-none items-end justify-evenly pb-3">
          {foes.map((foe, slot) => {
            const figure = enemyFigure(foe.id);
            return (
              <span key={slot} className="relative -scale-x-100">
                <Puppet figure={figure} scale={Math.min(FIGURE_SCALE, TALLEST / figure.height)} />
              </span>
            );
          })}
        </div>
      )}
      <Panel
        surface="paper"
        className="flex-1 content-center px-5 pb-1 text-lg leading-6 compact:px-2 compact:text-xs compact:leading-3.5"
      >
        <h2 className="text-2xl text-ink compact:text-sm compact:leading-4">
          {text.name('encounter', id)}
        </h2>
        {text.description('encounter', id)}
      </Panel>
      <ul className="ink flex w-56 flex-none flex-col justify-center text-lg text-cream empty:hidden compact:w-36 compact:text-xs compact:leading-3.5">
        {prizesOf(text, way).map(({ drawing, words }) => (
          <li key={words} className="flex items-center gap-2 compact:gap-1">
            <Art drawing={drawing} size={isCompact ? 15 : 32} />
            {words}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
