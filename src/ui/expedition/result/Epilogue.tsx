import type { ReactElement } from 'react';
import type { Hero } from '../../../rules/heroes/definitions';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { inTurn } from '../common/dealt';
import { HeroFace } from '../common/HeroFace';
import { fullNameOf } from '../../run/runWording';

/** What each hero became, by its job, or by its class if it never took one. */
export function Epilogue({ heroes }: { heroes: readonly Hero[] }): ReactElement {
  const text = useText();
  return (
    <Panel
      surface="paper"
      className="grid flex-1 content-center px-4 pt-2.5 pb-3 compact:px-2 compact:py-2"
    >
      <ul className="grid gap-1 text-lg leading-5 compact:text-xs compact:leading-3.5 compact:tall:text-sm compact:tall:leading-4 wrap-anywhere">
        {heroes.map((hero, turn) => (
          <li
            key={hero.hero_id}
            className="dealt flex items-center gap-2.5 compact:gap-1.5"
            style={inTurn(turn)}
          >
            <HeroFace hero={{ ...hero, is_dead: false }} size={32} />
            {text.phrase({
              key: `epilogue.${hero.job_id ?? hero.class_id}`,
              values: { name: fullNameOf(text, hero) },
            })}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
