import type { ReactElement, ReactNode } from 'react';
import { campArt } from '../../../art/worldmap/campArt';
import { chapterOf } from '../../../rules/expedition/position';
import type { Expedition, RunHero } from '../../../rules/expedition/state';
import { RenownMarks } from '../../heroes/RenownMarks';
import { Art } from '../../kit/Art';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { AsBorneBy } from '../common/AsBorneBy';
import { HeroHealth } from '../common/HeroFace';
import { HeroPuppet } from '../common/HeroPuppet';

interface HeroColumnProps {
  run: Expedition;
  hero: RunHero;
  children?: ReactNode;
}

/** A hero at full length on the chapter's road, above their HP. A phone has no room for the picture. */
export function HeroColumn({ run, hero, children }: HeroColumnProps): ReactElement {
  const catalogue = useCatalogue();
  const { isCompact } = useFrame();
  return (
    <div className="flex w-54 flex-none flex-col gap-2 compact:w-auto compact:gap-1 compact:tall:grow">
      <div className="framed flex-1 compact:min-h-28 compact:not-tall:hidden">
        <div className="absolute top-[80%] left-[46%]">
          <Art
            drawing={campArt(chapterOf(catalogue, run).land)}
            scale={isCompact ? 2 : 1.4}
            at={{ x: 0, y: 0 }}
            className="will-change-transform"
          />
          <div key={hero.race_id + hero.class_id} className="absolute animate-pop">
            <HeroPuppet hero={hero} scale={isCompact ? 1.6 : 3.2} />
          </div>
        </div>
        <AsBorneBy run={run} hero={hero}>
          <RenownMarks hero={hero} host="field" size={44} className="absolute inset-x-1 top-1" />
        </AsBorneBy>
      </div>
      <div className="grid gap-2 compact:grid-cols-[2fr_3fr] compact:items-center compact:gap-1.5">
        <HeroHealth hero={hero} />
        {children}
      </div>
    </div>
  );
}
