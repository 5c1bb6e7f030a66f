import { useState, type ReactElement, type ReactNode } from 'react';
import { CARD_STACKS } from '../../art/cards/tableArt';
import { heroPortrait } from '../../art/heroes/heroFigure';
import { runOf } from '../../flow/trials/trialsSetup';
import type { TrialsRun } from '../../rules/trials/definitions';
import { heroOf } from '../../rules/trials/ladder';
import { currentWay } from '../../rules/trials/ways';
import { CardBrowser } from '../cards/CardBrowser';
import { HoldersContext } from '../cards/holders';
import { RelicBar } from '../cards/Relics';
import { jobOrClassName } from '../../text/heroName';
import { Art } from '../kit/Art';
import { BackButton } from '../kit/BackButton';
import { Banner } from '../kit/Banner';
import { BarButton, BottomBar } from '../kit/BottomBar';
import { useCatalogue } from '../kit/catalogue';
import { useFrame } from '../kit/frame';
import { Gauge } from '../kit/Gauge';
import { Page } from '../kit/Page';
import { Price } from '../kit/Price';
import { useText } from '../kit/services';
import { useMusic } from '../kit/useMusic';
import { SceneBackdrop } from '../scenery/SceneBackdrop';
import type { TrialsProps } from './trialsProps';
import { RenownSheet } from '../heroes/RenownSheet';
import { Pressable } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { ShareButton } from '../oaths/ShareButton';
import { Belt } from '../potions/Belt';
import { AnvilDialog } from '../cards/AnvilPanel';
import { ForgeButton } from '../cards/ForgeButton';
import { useAnvil } from './useAnvil';

/** More than this are drawn small, in two rows. */
const FEW_RELICS = 2;

interface ClimbPageProps {
  run: TrialsRun;
  onBack: () => void;
  /** Only while the climb is being played. */
  anvil?: ReturnType<typeof useAnvil>;
  title: string;
  /** The buttons at the right of the bottom bar. */
  actions: ReactNode;
  /** The buttons in the top right corner, in place of the potions. */
  corner?: ReactNode;
  isDimmed?: boolean;
  children: ReactNode;
}

/** What every screen between duels shares: the land, a heading, and the hero along the bottom. */
export function ClimbPage({
  run,
  onBack,
  anvil,
  title,
  actions,
  corner,
  isDimmed = true,
  children,
}: ClimbPageProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { isCompact } = useFrame();
  const [isBrowsing, setBrowsing] = useState(false);
  const [isReading, setReading] = useState(false);
  const [isForging, setForging] = useState(false);
  const { land } = currentWay(catalogue, run).encounter;
  useMusic(`${land}Map`);
  const name = jobOrClassName(text, run);
  const deck = text.t('cards.deck');
  const relicSize = (isCompact ? 36 : 46) * (run.relics.length > FEW_RELICS ? 0.68 : 1);
  const bar = (
    <BottomBar>
      <Pressable
        aria-label={text.t('ladder.renown')}
        onClick={() => setReading(true)}
        className="framed min-h-11 min-w-11 flex-none"
      >
        <Art drawing={heroPortrait(heroOf(catalogue, run), 'face')} size={isCompact ? 36 : 50} />
      </Pressable>
      <div className="mr-2 w-52 compact:mr-0 compact:w-auto compact:min-w-24 compact:wide:min-w-36">
        <span className="ink block text-lg whitespace-nowrap text-cream compact:text-sm">
          {name}
        </span>
        <Gauge label={text.t('duel.hpOf', { name })} value={run.hp} max={run.max_hp} />
      </div>
      <BarButton
        icon={CARD_STACKS.drawPile}
        onClick={() => setBrowsing(true)}
        className="flex-none"
      >
        {text.t('cards.pileTitle', { title: deck, count: run.deck.length })}
      </BarButton>
      <RelicBar
        relics={run.relics}
        size={relicSize}
        className="scrolls mr-auto ml-2 max-h-full min-w-0 content-center gap-0.5! compact:ml-0"
      />
      <ShareButton run={run} />
      {actions}
    </BottomBar>
  );
  return (
    <HoldersContext value={[heroOf(catalogue, run)]}>
      <SceneBackdrop scene={land} isDimmed={isDimmed} />
      <Page
        start={
          <>
            <BackButton onClick={onBack} className="" />
            <Price
              amount={run.gold}
              className="well self-center px-3 py-1 text-2xl compact:px-2 compact:text-base"
            />
          </>
        }
        heading={<Banner className="">{title}</Banner>}
        end={corner ?? <Belt potions={run.potions} pockets={catalogue.potionTuning.pockets} />}
        footer={bar}
        className="flex flex-col items-center justify-center gap-7 px-1.5 pt-1 pb-4 compact:gap-1.5 compact:pt-0 compact:pb-1.5 compact:tall:gap-4 compact:tall:pb-4"
      >
        {children}
      </Page>
      {isReading && (
        <Dialog
          title={text.t('ladder.renown')}
          onClose={() => setReading(false)}
          className="w-160 compact:w-140"
        >
          <div className="scrolls min-h-0">
            <RenownSheet hero={{ ...heroOf(catalogue, run), ...run.renown }} host="duel" />
          </div>
        </Dialog>
      )}
      {anvil && isForging && <AnvilDialog {...anvil} onLeave={() => setForging(false)} />}
      {isBrowsing && !isForging && (
        <CardBrowser title={deck} cards={run.deck} onClose={() => setBrowsing(false)}>
          {anvil && anvil.works.length > 0 && (
            <ForgeButton onOpen={run.pending === 'duel' ? () => setForging(true) : undefined} />
          )}
        </CardBrowser>
      )}
    </HoldersContext>
  );
}

/** The same, round the climb that is being played. */
export function ClimbFrame({
  snapshot,
  send,
  ...page
}: TrialsProps & Omit<ClimbPageProps, 'run' | 'onBack' | 'anvil'>): ReactElement {
  const anvil = useAnvil({ snapshot, send });
  return (
    <ClimbPage
      {...page}
      anvil={anvil}
      run={runOf(snapshot.context)}
      onBack={() => send({ type: 'back' })}
    />
  );
}
