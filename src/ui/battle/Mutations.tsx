import type { ReactElement } from 'react';
import { mutationArt } from '../../art/mutations/mutationArt';
import { EffectLines } from '../cards/EffectText';
import { usePrinted } from '../cards/usePrinted';
import { Art } from '../kit/Art';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';

interface MutationProps {
  mutationId: string;
}

function MutationEffects({ mutationId }: MutationProps): ReactElement {
  return <EffectLines effects={usePrinted().mutation(mutationId).effects} />;
}

/** A mutation spelt out, for paper. */
export function MutationNote({ mutationId }: MutationProps): ReactElement {
  const { name } = useText();
  return (
    <div className="flex items-start gap-2 text-left compact:gap-1">
      <Art drawing={mutationArt(mutationId)} size={32} className="compact:size-5!" />
      <div className="text-sm leading-4 compact:text-xs compact:leading-3.5">
        <span className="block text-base text-loss compact:text-sm">
          {name('mutation', mutationId)}
        </span>
        <MutationEffects mutationId={mutationId} />
      </div>
    </div>
  );
}

export function MutationBadge({
  mutationId,
  named = false,
  isCardless = false,
}: MutationProps & { named?: boolean; isCardless?: boolean }): ReactElement {
  const { t, name } = useText();
  const title = name('mutation', mutationId);
  const card = name('card', usePrinted().mutation(mutationId).answer);
  const content = (
    <>
      <MutationEffects mutationId={mutationId} />
      {!isCardless && (
        <span className="mt-1 block text-sm text-gain">{t('hud.mutations.answer', { card })}</span>
      )}
    </>
  );
  return (
    <Tooltip title={title} content={content} side="bottom">
      <span
        role="img"
        tabIndex={0}
        aria-label={title}
        className="pointer-events-auto flex cursor-help items-center gap-1 rounded whitespace-nowrap"
      >
        <Art drawing={mutationArt(mutationId)} size={24} className="compact:size-5!" />
        {named && title}
      </span>
    </Tooltip>
  );
}
