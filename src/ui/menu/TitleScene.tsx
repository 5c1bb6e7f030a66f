import type { CSSProperties, ReactElement } from 'react';
import { doll, footRadius } from '../../art/heroes/doll';
import { canDraw, dollParts } from '../../art/heroes/dollParts';
import { memoise, SCREEN, type Drawing } from '../../art/kit/drawing';
import { shadow } from '../../art/kit/marks';
import { landscape } from '../../art/title/landscape';
import { cloud, distantBat, hellGlow, sky, storm } from '../../art/title/sky';
import { paintedWagonArt } from '../../art/wagon/wagonSprites';
import type { HallHero } from '../../rules/hall/entry';
import { Art } from '../kit/Art';
import { useFrame } from '../kit/frame';
import { useShowcase } from '../kit/showcase';
import './title.css';

/** In the picture's own units. */
interface Spot {
  x: number;
  y: number;
  scale?: number;
}

const ORIGIN = { x: 0, y: 0 };

const CLOUDS = [
  { x: 40, y: 90, scale: 1.2, seconds: 31 },
  { x: 560, y: 96, scale: 1, seconds: 23 },
  { x: 740, y: 226, scale: 0.62, seconds: 17 },
  { x: 480, y: 280, scale: 0.5, seconds: 27 },
];

const BATS = [
  { x: 940, y: 170, scale: 1, seconds: 4 },
  { x: 900, y: 214, scale: 0.7, seconds: 5.5 },
  { x: 1206, y: 190, scale: 0.8, seconds: 3.2 },
];

/** Back to front. */
const PARTY = [
  { race: 'dwarf', role: 'magician', x: 892, y: 612, scale: 2.9, seconds: 1.1 },
  { race: 'demon', role: 'assassin', x: 812, y: 698, scale: 3.2, seconds: 0.7 },
  { race: 'elf', role: 'archer', x: 1122, y: 630, scale: 2.9, seconds: 0.95 },
  { race: 'human', role: 'warrior', x: 1000, y: 698, scale: 3.5, seconds: 0.85 },
];

/** The last Expedition's heroes take those places from the front, or else the usual four. */
function castOf(party: readonly HallHero[]): typeof PARTY {
  const veterans = party.filter(canDraw);
  if (veterans.length === 0) return PARTY;
  return PARTY.flatMap((place, index) => {
    const hero = veterans[PARTY.length - 1 - index];
    return hero ? { ...place, race: hero.race_id, role: hero.job_id ?? hero.class_id } : [];
  });
}

const HERO_BOUNDS = { x: -31, y: -61, width: 72, height: 72 };

const standingHero = memoise((raceId: string, role: string): Drawing => {
  const [race, outfit] = dollParts(raceId, role);
  return { markup: shadow(footRadius(race)) + doll(race, outfit, {}), bounds: HERO_BOUNDS };
});

function motion(seconds: number, drift = '0'): CSSProperties {
  return { '--seconds': `${seconds}s`, '--drift': drift } as CSSProperties;
}

/** A wider frame than this crops the top of the picture. */
const WIDEST = 1800;

/** The picture is anchored at the right. Its reflection extends it to the left. */
function Extended({ drawing, zoom }: { drawing: Drawing; zoom: number }): ReactElement {
  const leavesGap = SCREEN.width * zoom < useFrame().width;
  return (
    <div className="will-change-transform">
      {leavesGap && (
        <Art
          drawing={drawing}
          at={{ x: 1, y: 0 }}
          scale={zoom}
          className="origin-left -scale-x-100"
        />
      )}
      <Art drawing={drawing} at={ORIGIN} scale={zoom} />
    </div>
  );
}

/** The party and its wagon at dawn, on the road to the Demon King's castle. */
export function TitleScene(): ReactElement {
  const { width, height } = useFrame();
  const { livery, party } = useShowcase();
  const zoom = Math.max(height / SCREEN.height, width / WIDEST);

  function placed({ x, y, scale = 1 }: Spot): { at: Spot; scale: number } {
    return { at: { x: x * zoom, y: y * zoom }, scale: scale * zoom };
  }

  return (
    <div
      className="absolute right-0 bottom-0"
      style={{ width: SCREEN.width * zoom, height: SCREEN.height * zoom }}
    >
      <Extended drawing={sky()} zoom={zoom} />
      {CLOUDS.map(({ seconds, ...spot }, seed) => (
        <Art
          key={seed}
          drawing={cloud(seed)}
          {...placed(spot)}
          className="title-drift"
          style={motion(seconds, '90px')}
        />
      ))}
      <Art
        drawing={storm()}
        {...placed({ x: 1130, y: 30 })}
        className="title-drift"
        style={motion(7, '-22px 6px')}
      />
      <Art drawing={hellGlow()} {...placed({ x: 1095, y: 230 })} className="title-smoulder" />
      <Extended drawing={landscape()} zoom={zoom} />
      {BATS.map(({ seconds, ...spot }) => (
        <Art
          key={seconds}
          drawing={distantBat()}
          {...placed(spot)}
          className="title-bat"
          style={motion(seconds, '44px -26px')}
        />
      ))}
      <Art
        drawing={paintedWagonArt(livery)}
        {...placed({ x: 612, y: 574, scale: 2.5 })}
        className="will-change-transform"
      />
      {castOf(party).map(({ race, role, seconds, ...spot }) => (
        <Art
          key={seconds}
          drawing={standingHero(race, role)}
          {...placed(spot)}
          className="title-breathe"
          style={motion(seconds)}
        />
      ))}
    </div>
  );
}
