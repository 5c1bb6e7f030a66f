import clsx from 'clsx';
import type { ReactElement } from 'react';
import { fittedWagonArt } from '../../../art/wagon/moduleArt';
import { campArt } from '../../../art/worldmap/campArt';
import { CENTRE_TILE } from '../../../rules/battle/fieldMap';
import type { Tile } from '../../../rules/core/geometry';
import { heroAtSpot, heroesOf } from '../../../rules/expedition/party';
import { chapterOf } from '../../../rules/expedition/position';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useCatalogue } from '../../kit/catalogue';
import { useText } from '../../kit/services';
import { useLivery } from '../../kit/showcase';
import { useSize } from '../../kit/useSize';
import { HeroPuppet } from '../common/HeroPuppet';
import { useOrderButton } from '../common/runProps';
import { nameOf } from '../../run/runWording';
import { shownHero, type PartyProps } from './HeroPages';

/** The room that the field needs at full size, and then the sizes of what is in it. */
const FIELD = { width: 394, height: 434 };
const TILE = { width: 50, height: 46 };
const PLACE = { width: 72, height: 80 };

/** How far below the middle of the field the wagon stands. */
const DROP = 15;

/** In the field's own units, so that the buttons follow a resize before it has been measured. */
function scaled(length: number): string {
  return `${length} * min(100cqw / ${FIELD.width}, 100cqh / ${FIELD.height})`;
}

function placeOf({ column, row }: Tile): { left: string; top: string } {
  return {
    left: `calc(50% + ${scaled((column - CENTRE_TILE.column) * TILE.width)})`,
    top: `calc(50% + ${scaled(DROP + (row - CENTRE_TILE.row) * TILE.height)})`,
  };
}

/** The wagon and the places round it. Pressing a hero picks them; pressing a free place moves them. */
export function FormationField(props: PartyProps): ReactElement {
  const livery = useLivery();
  const catalogue = useCatalogue();
  const { run, onHero } = props;
  const text = useText();
  const orderButton = useOrderButton(props);
  const shown = shownHero(props);
  const [ref, measured] = useSize();
  const { width, height } = measured ?? FIELD;
  const scale = Math.min(width / FIELD.width, height / FIELD.height);
  const centre = { x: width / 2, y: height / 2 + DROP * scale };

  return (
    <div
      ref={ref}
      role="group"
      aria-label={text.t('run.formation.places')}
      className="framed w-100 flex-none [container-type:size] compact:w-[37%] compact:min-w-58"
    >
      <Art
        drawing={campArt(chapterOf(catalogue, run).land)}
        scale={Math.max(width / FIELD.width, height / FIELD.height)}
        at={centre}
        className="will-change-transform"
      />
      <Art
        drawing={fittedWagonArt(run.run_state.modules, livery)}
        scale={1.15 * scale}
        at={{ x: centre.x, y: centre.y - 24 * scale }}
      />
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
            style={{
              ...placeOf(tile),
              width: `calc(${scaled(PLACE.width)})`,
              height: `calc(${scaled(PLACE.height)})`,
            }}
            className="group absolute flex -translate-x-1/2 -translate-y-3/4 items-end rounded-xl"
          >
            <span
              className={clsx(
                'h-1/2 w-full rounded-[50%] border-3 group-hover:bg-gold/60',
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
          <HeroPuppet hero={hero} scale={1.4 * scale} />
        </span>
      ))}
      <p className="ink absolute inset-x-2 bottom-2.5 text-center text-[15px] text-cream compact:inset-x-1 compact:bottom-1 compact:text-xs">
        {text.t('run.formation.hint')}
      </p>
    </div>
  );
}
