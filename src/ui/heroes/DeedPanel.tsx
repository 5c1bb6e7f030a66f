import { RadioGroup } from 'radix-ui';
import { useEffect, useState, type ReactElement, type ReactNode } from 'react';
import { heroCloseUp } from '../../art/heroes/closeUp/heroCloseUp';
import type { HeroLook } from '../../art/heroes/heroFigure';
import { ribbon } from '../../art/icons/trims';
import { clothOf } from '../../art/renown/medals';
import { triumphArch, triumphKnoll, TRIUMPH_BOUNDS } from '../../art/renown/triumph';
import { playSound } from '../../audio/sound';
import type { Land } from '../../rules/battle/fieldMap';
import type { HostName } from '../../rules/effects/operationRule';
import { traitsOnOffer } from '../../rules/heroes/deeds';
import type { NotedDeed, Renown } from '../../rules/heroes/renown';
import { withEpithet } from '../../text/heroName';
import { Art, SvgArt } from '../kit/Art';
import { Button } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { FitText } from '../kit/FitText';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { SceneBackdrop } from '../scenery/SceneBackdrop';
import { GearChips } from './GearChips';
import { RankStrip } from './RankStrip';
import { RenownMarks, useDuelNote } from './RenownMarks';
import { figureWordsOf, toldWordsOf } from './renownWording';
import { TraitBanner } from './TraitBanner';

interface DeedPanelProps {
  hero: HeroLook & Renown & { readonly is_dead?: boolean };
  name: string;
  deed: NotedDeed;
  host: HostName;
  land: Land;
  /** The name of the field, for a deed that has been owed since an earlier battle. */
  earlierField?: string;
  onChoose: (traitId: string) => void;
  /** Without it, the honour cannot be turned down. */
  onDecline?: () => void;
}

/** Words with one part of them in another colour. */
function marked(words: string, part: string, className: string): ReactNode {
  const at = words.lastIndexOf(part);
  if (at < 0) return words;
  return (
    <>
      {words.slice(0, at)}
      <span className={className}>{part}</span>
      {words.slice(at + part.length)}
    </>
  );
}

function Triumph(props: DeedPanelProps & { chosen: string }): ReactElement {
  const { hero, name, land, chosen } = props;
  const text = useText();
  const { x, y, width, height } = TRIUMPH_BOUNDS;
  const colour = clothOf(chosen);
  const first = hero.traits[0] ?? chosen;
  const title = withEpithet(text, name, [first]);
  const origin = { x: 0, y: 0 };
  return (
    <div className="flex w-[43%] flex-none flex-col pb-2 compact:w-[29%]">
      <svg
        aria-hidden
        viewBox={`${x} ${y} ${width} ${height}`}
        preserveAspectRatio="xMidYMax meet"
        className="pointer-events-none relative -z-1 min-h-0 w-full flex-1 overflow-visible"
      >
        <SvgArt drawing={triumphArch(colour)} at={origin} />
        <SvgArt drawing={triumphKnoll(land)} at={origin} />
        <SvgArt
          drawing={heroCloseUp(hero, hero.is_dead ? 'guard' : 'triumph')}
          scale={1.8}
          at={{ x: -20, y: 0 }}
        />
      </svg>
      <p className="ink text-center text-xl text-cream compact:text-xs">
        {text.t(hero.traits.length === 0 ? 'renown.fromThisDay' : 'renown.alsoKnown')}
      </p>
      <div className="relative h-21 compact:h-12">
        <Art drawing={ribbon(400, colour)} className="absolute inset-0 size-full!" />
        <h2
          key={title}
          className="ink relative flex h-[76%] animate-pop items-center px-[14%] text-4xl text-gold compact:text-lg"
        >
          <FitText className="w-full text-center">{marked(title, name, 'text-cream')}</FitText>
        </h2>
      </div>
    </div>
  );
}

const ROLL =
  '-my-1.5 w-5 flex-none rounded-md border-3 border-ink bg-[#e9cf98] compact:-my-1 compact:w-3 compact:border-2';

function Scroll({ name, deed }: DeedPanelProps): ReactElement {
  const text = useText();
  const sentence = text.t('renown.sentence', { name, told: toldWordsOf(text, deed) });
  return (
    <div className="flex animate-pop">
      <span className={ROLL} />
      <p className="flex-1 content-center border-y-3 border-ink bg-[#f9e9bd] px-3 py-3 text-center text-[30px] leading-8 text-balance wrap-anywhere text-ink compact:border-y-2 compact:px-1 compact:py-1 compact:text-base compact:leading-4.5">
        {marked(sentence, figureWordsOf(text, deed.deed_id, deed.figure), 'text-loss')}
      </p>
      <span className={ROLL} />
    </div>
  );
}

/** A whole screen: a hero's deed, and the traits that follow from it. */
export function DeedPanel(props: DeedPanelProps): ReactElement {
  const { hero, name, deed, host, land, earlierField, onChoose, onDecline } = props;
  const { t } = useText();
  const offers = traitsOnOffer(useCatalogue(), hero, deed.deed_id);
  const [chosen, setChosen] = useState(offers[0] ?? '');
  const duelNote = useDuelNote(chosen);
  const { isCompact } = useFrame();
  useEffect(() => playSound('levelUp'), []);
  return (
    <>
      <SceneBackdrop scene={land} />
      <div className="absolute inset-0 -z-1 bg-[repeating-conic-gradient(at_22%_50%,#ffffff10_0_7deg,#0000_0_18deg),linear-gradient(#1b1440f2,#5a2368e0_38%,#c9562fc0_58%,#231a38f2_78%)]" />
      <div className="absolute inset-0 isolate flex gap-2 overflow-clip compact:gap-0.5">
        <Triumph {...props} chosen={chosen} />
        <div className="flex min-w-0 flex-1 flex-col justify-center gap-2 py-3 pr-5 compact:gap-1 compact:py-1 compact:pr-2">
          <h1 className="ink text-center text-2xl text-gold compact:text-sm compact:leading-4">
            {earlierField ? t('renown.owedHeading', { place: earlierField }) : t('renown.heading')}
          </h1>
          <Scroll {...props} />
          <p className="ink py-2 text-center text-xl wrap-anywhere text-cream compact:pt-0 compact:pb-1 compact:text-xs">
            {t('renown.choose', { name })}
          </p>
          <RadioGroup.Root
            aria-label={t('renown.choose', { name })}
            value={chosen}
            onValueChange={setChosen}
            className="flex max-h-110 min-h-0 flex-1 justify-center gap-7 px-3 compact:gap-3 compact:px-1"
          >
            {offers.map((id) => (
              <TraitBanner key={id} id={id} host={host} isChosen={id === chosen} />
            ))}
          </RadioGroup.Root>
          <div className="flex h-41 flex-none gap-3 pl-1 compact:h-12">
            {!isCompact && <RankStrip hero={hero} />}
            <div className="flex min-w-0 flex-1 flex-wrap content-end items-center justify-end gap-2 compact:flex-nowrap compact:gap-1.5">
              <p className="ink w-full text-center text-base leading-5 text-balance text-cream compact:flex-1 compact:text-left compact:text-xs compact:leading-3.25">
                {host === 'field' && <span className="block">{duelNote}</span>}
                <span className="text-[#d9c2e8] compact:hidden">{t('renown.lasts')}</span>
              </p>
              {onDecline && (
                <Tooltip content={t('renown.declineHint')}>
                  <Button size="small" className="flex-none" onClick={() => onDecline()}>
                    {t('renown.decline')}
                  </Button>
                </Tooltip>
              )}
              <Button
                data-takes-trait
                tone="green"
                size="large"
                className="flex-none"
                onClick={() => onChoose(chosen)}
              >
                {t(hero.traits.length === 0 ? 'renown.takeName' : 'renown.takeTrait')}
              </Button>
            </div>
          </div>
        </div>
      </div>
      <div className="absolute top-2 left-24 grid max-w-[35%] gap-1 compact:hidden">
        <GearChips hero={hero} />
        <RenownMarks hero={hero} host={host} size={48} />
      </div>
    </>
  );
}
