import { useState, type ReactElement, type ReactNode } from 'react';
import { CARD_STACKS } from '../../art/cards/tableArt';
import { heroPortrait } from '../../art/heroes/heroFigure';
import { runOf } from '../../flow/trials/trialsSetup';
import { currentEncounter, heroOf } from '../../rules/trials/ladder';
import { CardBrowser } from '../cards/CardBrowser';
import { RelicBar } from '../cards/Relics';
import { jobOrClassName } from '../../text/heroName';
import { Art } from '../kit/Art';
import { BackButton } from '../kit/BackButton';
import { Banner } from '../kit/Banner';
import { BarButton, BottomBar } from '../kit/BottomBar';
import { useCatalogue } from '../kit/catalogue';
import { Gauge } from '../kit/Gauge';
import { useText } from '../kit/services';
import { useMusic } from '../kit/useMusic';
import { SceneBackdrop } from '../scenery/SceneBackdrop';
import type { TrialsProps } from './trialsProps';

interface ClimbFrameProps extends TrialsProps {
  title: string;
  /** The buttons at the right of the bottom bar. */
  actions: ReactNode;
  isDimmed?: boolean;
  children: ReactNode;
}

/** What every screen between duels shares: the land, a heading, and the hero along the bottom. */
export function ClimbFrame({
  snapshot,
  send,
  title,
  actions,
  isDimmed = true,
  children,
}: ClimbFrameProps): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const [isBrowsing, setBrowsing] = useState(false);
  const run = runOf(snapshot.context);
  const { land } = currentEncounter(catalogue, run);
  useMusic(`${land}Map`);
  const name = jobOrClassName(text, run);
  const deck = text.t('cards.deck');
  return (
    <div className="absolute inset-0">
      <SceneBackdrop scene={land} isDimmed={isDimmed} />
      <Banner>{title}</Banner>
      <BackButton onClick={() => send({ type: 'back' })} />
      <div className="pointer-events-none absolute inset-x-0 top-24 bottom-24 flex flex-col items-center justify-center gap-7 *:pointer-events-auto">
        {children}
      </div>
      <BottomBar>
        <span className="framed">
          <Art drawing={heroPortrait(heroOf(catalogue, run), 'face')} size={50} />
        </span>
        <div className="mr-2 w-52">
          <span className="ink text-lg whitespace-nowrap text-cream">{name}</span>
          <Gauge label={text.t('duel.hpOf', { name })} value={run.hp} max={run.max_hp} />
        </div>
        <BarButton icon={CARD_STACKS.drawPile} onClick={() => setBrowsing(true)}>
          {text.t('cards.pileTitle', { title: deck, count: run.deck.length })}
        </BarButton>
        <RelicBar relics={run.relics} size={46} className="mr-auto ml-2" />
        {actions}
      </BottomBar>
      {isBrowsing && (
        <CardBrowser title={deck} cards={run.deck} onClose={() => setBrowsing(false)} />
      )}
    </div>
  );
}
