import type { ReactElement } from 'react';
import type { Hero } from '../../../rules/heroes/definitions';
import { Panel } from '../../kit/Panel';
import { useText } from '../../kit/services';
import { nameOf } from '../common/wording';

/** What each hero became, by its job, or by its class if it never took one. */
export function Epilogue({ heroes }: { heroes: readonly Hero[] }): ReactElement {
  const text = useText();
  return (
    <Panel surface="paper" className="absolute top-78 right-8 w-150 px-5 pt-2.5 pb-3.5">
      <ul className="grid gap-1 text-[17px] leading-5.5 wrap-anywhere">
        {heroes.map((hero) => (
          <li key={hero.hero_id}>
            {text.phrase({
              key: `epilogue.${hero.job_id ?? hero.class_id}`,
              values: { name: nameOf(text, hero) },
            })}
          </li>
        ))}
      </ul>
    </Panel>
  );
}
