import type { ReactElement, ReactNode } from 'react';
import { campArt } from '../../../art/worldmap/campArt';
import { chapterOf } from '../../../rules/expedition/position';
import type { Expedition, RunHero } from '../../../rules/expedition/state';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { HeroHealth } from '../common/HeroFace';
import { HeroPuppet } from '../common/HeroPuppet';

interface HeroColumnProps {
  run: Expedition;
  hero: RunHero;
  children?: ReactNode;
}

/** A hero at full length on the chapter's road, above their HP. */
export function HeroColumn({ run, hero, children }: HeroColumnProps): ReactElement {
  const catalogue = useCatalogue();
  return (
    <div className="flex w-54 flex-none flex-col gap-2">
      <div className="framed flex-1">
        <div className="absolute top-[80%] left-[46%]">
          <Art
            drawing={campArt(chapterOf(catalogue, run).land)}
            scale={1.3}
            at={{ x: 0, y: 0 }}
            className="will-change-transform"
          />
          <div key={hero.race_id + hero.class_id} className="absolute animate-pop">
            <HeroPuppet hero={hero} scale={3.2} />
          </div>
        </div>
      </div>
      <HeroHealth hero={hero} />
      {children}
    </div>
  );
}
