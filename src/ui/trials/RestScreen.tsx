import { useState, type CSSProperties, type ReactElement } from 'react';
import { REST_PICTURES } from '../../art/cards/tableArt';
import { ICONS } from '../../art/icons/icons';
import type { TrialsChoice } from '../../replay/replay';
import { runOf } from '../../flow/trials/trialsSetup';
import type { DeckCard } from '../../rules/cards/card';
import { restHealing } from '../../rules/trials/ladder';
import { applyCommand, legalChoices } from '../../rules/trials/run';
import { CardButton } from '../cards/Card';
import { CardBrowser } from '../cards/CardBrowser';
import { Art } from '../kit/Art';
import { Button, Pressable } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Dialog } from '../kit/Dialog';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { ClimbFrame } from './ClimbFrame';
import type { TrialsProps } from './trialsProps';
import { termsInForce } from '../../rules/run/oaths';

type DeckWork = 'upgradeCard' | 'removeCard';

const PRESS_ON = { drawing: ICONS.flag, backdrop: '#3fae5a' };

interface OptionProps {
  option: keyof typeof REST_PICTURES | 'skipRest';
  hint: string;
  disabled?: boolean;
  onClick: () => void;
}

function Option({ option, hint, disabled, onClick }: OptionProps): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  const { drawing, backdrop } = option === 'skipRest' ? PRESS_ON : REST_PICTURES[option];
  return (
    <Pressable
      disabled={disabled}
      onClick={() => onClick()}
      className="wood riveted w-72 min-w-0 p-4 compact:w-60 compact:p-2.5"
    >
      <span
        className="rays grid h-48 place-items-center compact:h-27 compact:tall:h-44"
        style={{ '--rays': backdrop } as CSSProperties}
      >
        <Art drawing={drawing} size={isCompact ? 96 : 156} />
      </span>
      <span className="ink block py-2 text-[26px] text-cream compact:py-0.5 compact:text-lg">
        {t(`trials.rest.${option}`)}
      </span>{' '}
      <span className="paper grid h-20 place-items-center px-3 pb-1 text-lg compact:h-14 compact:px-2 compact:text-sm compact:leading-4">
        {hint}
      </span>
    </Pressable>
  );
}

interface WorkPreviewProps {
  work: DeckWork;
  card: DeckCard;
  onConfirm: () => void;
  onCancel: () => void;
}

export function WorkPreview({ work, card, onConfirm, onCancel }: WorkPreviewProps): ReactElement {
  const { t } = useText();
  const title = t(`trials.rest.${work}`);
  return (
    <Dialog title={title} onClose={onCancel}>
      <div className="flex items-center justify-center gap-6 px-4 pt-4 pb-6 compact:gap-3 compact:pt-2.5 compact:pb-3">
        <CardButton card={card} tabIndex={-1} tooltipSide="left" />
        {work === 'upgradeCard' && (
          <>
            <Art drawing={ICONS.play} size={44} />
            <CardButton card={{ ...card, upgraded: true }} tabIndex={-1} glowing />
          </>
        )}
      </div>
      <div className="grid grid-cols-2 gap-4">
        <Button onClick={() => onCancel()}>{t('common.cancel')}</Button>
        <Button tone="green" onClick={() => onConfirm()}>
          {t('common.confirm')}
        </Button>
      </div>
    </Dialog>
  );
}

export function RestScreen(props: TrialsProps): ReactElement {
  const catalogue = useCatalogue();
  const { snapshot, send } = props;
  const { t } = useText();
  const [work, setWork] = useState<DeckWork | null>(null);
  const [picked, setPicked] = useState<{ card: DeckCard; index: number } | null>(null);
  const run = runOf(snapshot.context);
  const { restsBarred, upgradesBarred } = termsInForce(catalogue, 'trials', run);
  const whyNoUpgrade = upgradesBarred ? 'runRefusal.forsworn' : 'runRefusal.nothingToUpgrade';
  const legal = legalChoices(catalogue, run);
  const isOffered = (type: TrialsChoice['type']): boolean =>
    legal.some((each) => each.type === type);

  function choose(command: TrialsChoice): void {
    setWork(null);
    send({ type: 'choose', command });
  }

  return (
    <ClimbFrame {...props} title={t('trials.rest.title')} actions={null}>
      <p className="ink text-2xl text-cream compact:text-base">{t('trials.rest.hint')}</p>
      <div className="flex max-w-full gap-8 compact:gap-2">
        {isOffered('heal') ? (
          <Option
            option="heal"
            hint={t('trials.rest.healHint', { amount: restHealing(catalogue, run) })}
            onClick={() => choose({ type: 'heal' })}
          />
        ) : (
          <Option
            option="skipRest"
            hint={t(restsBarred ? 'oaths.noRest' : 'trials.rest.skipHint')}
            onClick={() => choose({ type: 'skipRest' })}
          />
        )}
        <Option
          option="upgradeCard"
          hint={t(isOffered('upgradeCard') ? 'trials.rest.upgradeHint' : whyNoUpgrade)}
          disabled={!isOffered('upgradeCard')}
          onClick={() => setWork('upgradeCard')}
        />
        <Option
          option="removeCard"
          hint={t('trials.rest.removeHint')}
          onClick={() => setWork('removeCard')}
        />
      </div>
      {work && !picked && (
        <CardBrowser
          title={t(`trials.rest.${work}`)}
          cards={run.deck}
          canPick={(card) =>
            applyCommand(catalogue, run, { type: work, index: run.deck.indexOf(card) }).ok
          }
          onPick={(card, index) => setPicked({ card, index })}
          onClose={() => setWork(null)}
        />
      )}
      {work && picked && (
        <WorkPreview
          work={work}
          card={picked.card}
          onConfirm={() => choose({ type: work, index: picked.index })}
          onCancel={() => setPicked(null)}
        />
      )}
    </ClimbFrame>
  );
}
