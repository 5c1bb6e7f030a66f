import clsx from 'clsx';
import { useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { memoise, type Drawing } from '../../art/kit/drawing';
import { contour } from '../../art/kit/marks';
import { BANNER_DRAWINGS } from '../../art/wagon/banners';
import { paintedWagonArt } from '../../art/wagon/wagonSprites';
import { BANNERS, PAINTS, PLAIN_LIVERY, type BannerId } from '../../content/hall/liveries';
import { find } from '../../rules/core/table';
import type { FeatDef, Livery } from '../../rules/hall/definitions';
import { changeShowcase } from '../../save/hall/showcase';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { Panel } from '../kit/Panel';
import { useStorage, useText } from '../kit/services';
import { useLivery } from '../kit/showcase';
import { featGoal, liveryName } from '../score/featWording';
import { useVisit } from './visit';

interface Piece {
  readonly part: keyof Livery;
  readonly id: string;
}

const bannerArt = memoise((id: BannerId): Drawing => ({
  markup: contour(BANNER_DRAWINGS[id]()),
  bounds: { x: -39, y: -39, width: 46, height: 42 },
}));

const RACKS = {
  paint: PAINTS.map((id) => ({ id, draw: () => paintedWagonArt({ ...PLAIN_LIVERY, paint: id }) })),
  banner: BANNERS.map((id) => ({ id, draw: () => bannerArt(id) })),
};

/** The wagon in its paint and banner. One that is not yet earned can be tried on, but not kept. */
export function WagonTab(): ReactElement {
  const { feats } = useCatalogue();
  const text = useText();
  const { t } = text;
  const storage = useStorage();
  const { totals } = useVisit();
  const { isCompact } = useFrame();
  const livery = useLivery();
  const [tried, setTried] = useState<Piece | null>(null);

  function featWanted({ part, id }: Piece): FeatDef | undefined {
    const feat = Object.values(feats).find(({ reward }) => reward?.[part] === id);
    return feat && !find(totals.feats, feat.id) ? feat : undefined;
  }

  function choose(piece: Piece): void {
    const isLocked = featWanted(piece) !== undefined;
    setTried(isLocked ? piece : null);
    if (!isLocked) changeShowcase(storage, { livery: { ...livery, [piece.part]: piece.id } });
  }

  const shown = tried ? { ...livery, [tried.part]: tried.id } : livery;
  const wanted = tried && featWanted(tried);
  return (
    <div className="flex min-h-0 flex-1 gap-5 px-8 compact:gap-2 compact:px-0">
      <div className="flex w-110 flex-none flex-col items-center justify-between compact:w-56">
        <Panel
          surface="paper"
          role="status"
          className="min-h-28 w-full content-center px-4 pt-2 pb-3.5 text-center compact:min-h-20 compact:px-2 compact:pt-1 compact:pb-2 compact:text-xs/3.5"
        >
          <h2 className="text-2xl text-ink compact:text-base/5">
            {liveryName(text, 'paint', shown.paint)} · {liveryName(text, 'banner', shown.banner)}
          </h2>
          {wanted ? (
            <p className="text-loss">
              {t('hall.wagon.earnedBy', {
                feat: text.name('hallFeat', wanted.id),
                goal: featGoal(text, wanted),
              })}
            </p>
          ) : (
            <p>{t('hall.wagon.onlyLooks')}</p>
          )}
        </Panel>
        <Art drawing={paintedWagonArt(shown)} scale={isCompact ? 1.3 : 3.1} />
      </div>
      <Panel className="flex max-h-full min-w-0 flex-1 flex-col self-center p-4 compact:p-2.5">
        <div className="grid gap-2 scrolls p-1 compact:gap-0.5">
          {(['paint', 'banner'] as const).map((part) => (
            <section key={part}>
              <h2 className="ink text-xl text-gold compact:text-sm">{t(`hall.wagon.${part}`)}</h2>
              <div className="grid grid-cols-6 gap-2 compact:grid-cols-[repeat(auto-fill,minmax(52px,1fr))] compact:gap-1">
                {RACKS[part].map(({ id, draw }) => {
                  const isLocked = featWanted({ part, id }) !== undefined;
                  const name = liveryName(text, part, id);
                  return (
                    <Pressable
                      key={id}
                      aria-label={isLocked ? t('hall.wagon.locked', { name }) : name}
                      aria-pressed={livery[part] === id}
                      onClick={() => choose({ part, id })}
                      className={clsx(
                        'relative grid place-items-center py-1.5 compact:py-0',
                        livery[part] === id ? 'rays [--rays:#e8a21f]' : 'well',
                      )}
                    >
                      <Art
                        drawing={draw()}
                        size={isCompact ? 44 : 82}
                        className={clsx(isLocked && 'opacity-45')}
                      />
                      {isLocked && (
                        <Art
                          drawing={ICONS.lock}
                          size={isCompact ? 18 : 26}
                          className="absolute right-0.5 bottom-0.5"
                        />
                      )}
                    </Pressable>
                  );
                })}
              </div>
            </section>
          ))}
        </div>
      </Panel>
    </div>
  );
}
