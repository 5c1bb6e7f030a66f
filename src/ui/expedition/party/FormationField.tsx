import clsx from 'clsx';
import type { ReactElement } from 'react';
import { wagonArt } from '../../../art/props/structures';
import { campArt } from '../../../art/worldmap/campArt';
import { CENTRE_TILE } from '../../../rules/battle/fieldMap';
import type { Tile } from '../../../rules/core/geometry';
import { heroAtSpot, heroesOf } from '../../../rules/expedition/party';
import { chapterOf } from '../../../rules/expedition/position';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { HeroPuppet } from '../common/HeroPuppet';
import { useOrderButton } from '../common/runProps';
import { nameOf } from '../../run/runWording';
import { shownHero, type PartyProps } from './HeroTabs';

const CENTRE = { x: 197, y: 232 };
const TILE = { width: 50, height: 46 };

function placeOf({ column, row }: Tile): { left: number; top: number } {
  return {
    left: CENTRE.x + (column - CENTRE_TILE.column) * TILE.width,
    top: CENTRE.y + (row - CENTRE_TILE.row) * TILE.height,
  };
}

/** The wagon and the places round it. Pressing a hero picks them; pressing a free place moves them. */
export function FormationField(props: PartyProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, onHero } = props;
  const text = useText();
  const orderButton = useOrderButton(props);
  const shown = shownHero(props);
  return (
    <div
      role="group"
      aria-label={text.t('run.formation.places')}
      className="framed h-110 w-100 flex-none"
    >
      <Art
        drawing={campArt(chapterOf(catalogue, run).land)}
        at={CENTRE}
        className="will-change-transform"
      />
      <Art drawing={wagonArt()} scale={1.15} at={{ x: CENTRE.x, y: CENTRE.y - 24 }} />
      {catalogue.expeditionTuning.formation.map((tile, spot) => {
        const hero = heroAtSpot(run, tile);
        const number = spot + 1;
        const button = hero
          ? {
              'aria-label': text.t('run.formation.taken', { number, name: nameOf(text, hero) }),
              'aria-pressed': hero === shown,
              onClick: () => onHero(hero.hero_id),
            }
          : {
              'aria-label': text.t('run.formation.free', { number }),
              ...orderButton({ type: 'placeHero', heroId: shown.hero_id, spot }),
            };
        return (
          <Pressable
            key={spot}
            {...button}
            style={placeOf(tile)}
            className="group absolute -mt-15 -ml-9 flex h-20 w-18 items-end rounded-xl"
          >
            <span
              className={clsx(
                'h-10 w-full rounded-[50%] border-3 group-hover:bg-gold/60',
                hero === shown ? 'border-ink bg-select/80' : 'border-dashed border-white bg-ink/25',
              )}
            />
          </Pressable>
        );
      })}
      {heroesOf(run).map((hero) => (
        <span
          key={hero.hero_id}
          style={placeOf(hero.formation_tile)}
          className={clsx(
            'pointer-events-none absolute transition-[left,top] duration-300',
            hero.formation_tile.column < CENTRE_TILE.column && '-scale-x-100',
          )}
        >
          <HeroPuppet hero={hero} scale={1.4} />
        </span>
      ))}
      <p className="ink absolute inset-x-2 bottom-2.5 text-center text-[15px] text-cream">
        {text.t('run.formation.hint')}
      </p>
    </div>
  );
}
