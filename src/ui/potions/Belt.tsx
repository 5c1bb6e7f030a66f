import clsx from 'clsx';
import type { ReactElement } from 'react';
import { potionArt } from '../../art/potions/potionArt';
import type { Phrase } from '../../rules/core/phrase';
import type { Pockets } from '../../rules/potions/potion';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { useFrame } from '../kit/frame';
import { useActions } from '../kit/input/actions';
import { usePrompts } from '../kit/input/prompts';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { PotionNotes } from './PotionNotes';
import './potions.css';

const POCKET_KEYS = ['potion1', 'potion2', 'potion3', 'potion4'] as const;

interface BeltProps {
  potions: Pockets;
  /** How many pockets to draw, the empty ones included. */
  pockets?: number;
  /** Each pocket's text with the numbers that apply now. */
  effects?: readonly (readonly Phrase[])[];
  /** Called by a press or the pocket's key. Without it the belt is only looked at. */
  onUse?: (pocket: number) => void;
  /** The pocket whose potion is being aimed. */
  aimed?: number;
  className?: string;
}

export function Belt(props: BeltProps): ReactElement {
  const { potions, pockets = 0, effects, onUse, aimed, className } = props;
  const { t, name } = useText();
  const promptOf = usePrompts();
  const size = useFrame().isCompact ? 34 : 42;
  const keys = onUse ? POCKET_KEYS.filter((_, pocket) => potions[pocket]) : [];
  useActions(Object.fromEntries(keys.map((key) => [key, () => onUse?.(POCKET_KEYS.indexOf(key))])));

  function pocketAt(pocket: number): ReactElement {
    const id = potions[pocket];
    if (!id) {
      return <span key={pocket} role="img" aria-label={t('belt.empty')} className="pocket" />;
    }
    const key = onUse && POCKET_KEYS[pocket];
    const prompt = key && promptOf(key);
    const notes = <PotionNotes potionId={id} effects={effects?.[pocket]} />;
    const bottle = <Art drawing={potionArt(id)} size={size} />;
    const face = { 'data-potion': id, 'aria-label': name('potion', id), className: 'pocket' };
    return (
      <Tooltip key={pocket} title={name('potion', id)} content={notes} side="bottom">
        {onUse ? (
          <Pressable {...face} data-aimed={aimed === pocket} onClick={() => onUse(pocket)}>
            {bottle}
            {prompt && <kbd aria-hidden>{prompt}</kbd>}
          </Pressable>
        ) : (
          <span {...face} role="img" tabIndex={0}>
            {bottle}
          </span>
        )}
      </Tooltip>
    );
  }

  return (
    <div role="group" aria-label={t('belt.title')} className={clsx('belt', className)}>
      {Array.from({ length: Math.max(pockets, potions.length) }, (_, pocket) => pocketAt(pocket))}
    </div>
  );
}
