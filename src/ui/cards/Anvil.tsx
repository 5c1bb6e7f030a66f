import { useState, type ReactElement } from 'react';
import { GREAT_ANVIL, HAMMER, SPARKS } from '../../art/cards/anvilArt';
import type { HeroLook } from '../../art/heroes/heroFigure';
import { playSound } from '../../audio/sound';
import type { DeckCard } from '../../rules/cards/card';
import { forgedCard, type ReadyWay } from '../../rules/cards/forging';
import { Art } from '../kit/Art';
import { Button } from '../kit/Button';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import './anvil.css';
import { CardButton, type CardProps } from './Card';
import { FLUID } from './CardParts';
import { cardNameOf } from './wording';

export interface AnvilWork extends ReadyWay {
  readonly owner?: HeroLook;
}

export interface AnvilProps<Work extends AnvilWork> {
  works: readonly Work[];
  /** Without it, the printed numbers are shown. */
  effectsOf?: (card: DeckCard, work: Work) => CardProps['effects'];
  onForge: (work: Work) => void;
  onLeave: () => void;
}

/** A card, what it would become, and the anvil between them. It stays to show what was made. */
export function Anvil<Work extends AnvilWork>(props: AnvilProps<Work>): ReactElement {
  const { works, effectsOf, onForge, onLeave } = props;
  const text = useText();
  const { t } = text;
  const [turn, setTurn] = useState(0);
  const [struck, setStruck] = useState<Work | null>(null);
  const work = struck ?? works[turn % works.length];
  const after = work && forgedCard(work.card, work.way.into);

  function strike(chosen: Work): void {
    playSound('anvil');
    setStruck(chosen);
    setTurn(0);
    onForge(chosen);
  }

  function goOn(): void {
    if (works.length > 0) setStruck(null);
    else onLeave();
  }

  function caption(): string {
    if (!work || !after) return t('forge.cooling');
    if (struck) return t('forge.born', { card: cardNameOf(text, after) });
    return t('forge.earned', { card: cardNameOf(text, work.card) });
  }

  function face(card: DeckCard | undefined, side: 'before' | 'after'): ReactElement | undefined {
    if (!work || !card) return undefined;
    return (
      <div className={`anvil-${side}`} inert={side === 'before' && struck !== null}>
        <CardButton
          card={card}
          owner={work.owner}
          effects={effectsOf?.(card, work)}
          tooltipSide={side === 'before' ? 'right' : 'left'}
        />
      </div>
    );
  }

  const toDecide = struck ? undefined : work;
  return (
    <div className="anvil" data-struck={struck !== null}>
      <p role="status" className="anvil-caption ink">
        {caption()}
      </p>
      {face(work?.card, 'before')}
      <div className="anvil-middle">
        <div className="anvil-stand">
          <Art drawing={GREAT_ANVIL} style={FLUID} />
          <Art drawing={SPARKS} style={FLUID} className="anvil-sparks" />
          <Art drawing={HAMMER} style={FLUID} className="anvil-hammer" />
        </div>
        <Button data-strikes tone="green" onClick={() => (toDecide ? strike(toDecide) : goOn())}>
          {t(toDecide ? 'forge.strike' : 'forge.done')}
        </Button>
        <div className="anvil-others">
          {toDecide && works.length > 1 && (
            <Button data-repeatable size="small" onClick={() => setTurn(turn + 1)}>
              {t('forge.another', { number: (turn % works.length) + 1, total: works.length })}
            </Button>
          )}
          {toDecide && (
            <Tooltip content={t('forge.laterHint')} side="bottom">
              <Button size="small" onClick={() => onLeave()}>
                {t('forge.later')}
              </Button>
            </Tooltip>
          )}
        </div>
      </div>
      {face(after, 'after')}
      {work && (
        <p className="anvil-deed ink">
          {t('cards.forging', {
            label: t(`feat.${work.way.feat}.label`),
            value: work.way.goal,
            goal: work.way.goal,
          })}
          {toDecide?.hasRival && ` · ${t('forge.once')}`}
        </p>
      )}
    </div>
  );
}
