import clsx from 'clsx';
import { memo, useState, type ComponentProps, type ReactElement } from 'react';
import { relicArt } from '../../art/relics/relicArt';
import type { Phrase } from '../../rules/core/phrase';
import { paragraphOf, sentencesOf } from '../../text/sentences';
import { Art } from '../kit/Art';
import { Pressable } from '../kit/Button';
import { Fold } from '../kit/Fold';
import { useFrame } from '../kit/frame';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import './cards.css';
import { ExplainedEffects, KeywordNotes, ScalingNote } from './EffectText';
import { PrizeCard } from './PrizeCard';
import { usePrinted } from './usePrinted';

/** Past this many, relics are drawn smaller and closer, so that 25 keep to two rows of a phone. */
const ROOMY_RELICS = 10;
const CROWDED_SHARE = 0.78;
const UNFOLDED_RELICS = 6;

interface RelicIconProps {
  relicId: string;
  size?: number;
  /** How many times it has fired. It flashes whenever this changes. */
  fired?: number;
}

function RelicIcon({ relicId, size = 36, fired = 0 }: RelicIconProps): ReactElement {
  return (
    <span
      key={fired}
      className="relic"
      data-fired={fired > 0}
      style={{ width: size, height: size }}
    >
      <Art drawing={relicArt(relicId)} size={size} />
    </span>
  );
}

export function relicBackdropOf(ofBoss = false): string {
  return ofBoss ? '#8a1626' : '#4b3560';
}

/** An earlier release's words have no flavour. */
export function RelicFlavour({ relicId }: { relicId: string }): ReactElement | null {
  const text = useText();
  const { ofBoss } = usePrinted().relic(relicId);
  if (!text.has(`relic.${relicId}.description`)) return null;
  return (
    <span className="mt-1 block text-sm text-faded compact:text-xs">
      {ofBoss && <span className="text-loss">{text.t('codex.bossRelic')} </span>}
      {text.description('relic', relicId)}
    </span>
  );
}

/** Memoised, so that one relic's flash does not render the rest. */
const HeldRelic = memo(function HeldRelic({
  effects,
  ...icon
}: RelicIconProps & { effects?: readonly Phrase[] }): ReactElement {
  const { relicId } = icon;
  const printed = usePrinted();
  const name = useText().name('relic', relicId);
  const lines = effects ?? printed.relic(relicId).effects;
  const content = (
    <>
      <ExplainedEffects effects={lines} />
      <ScalingNote effects={lines} />
      <RelicFlavour relicId={relicId} />
    </>
  );
  return (
    <Tooltip title={name} content={content} side="bottom">
      <span role="img" tabIndex={0} aria-label={name} className="pointer-events-auto rounded-full">
        <RelicIcon {...icon} />
      </span>
    </Tooltip>
  );
});

interface RelicBarProps {
  relics: readonly string[];
  /** Their text with the numbers that apply now, by id. Without it, the printed numbers are shown. */
  effects?: Readonly<Record<string, readonly Phrase[]>>;
  /** How many times each has fired, by id. */
  fired?: Readonly<Record<string, number>>;
  size?: number;
  className?: string;
}

export function RelicBar({
  relics,
  effects,
  fired,
  size = 36,
  className,
}: RelicBarProps): ReactElement {
  const { t } = useText();
  const isCrowded = relics.length > ROOMY_RELICS;
  const drawnSize = isCrowded ? Math.round(size * CROWDED_SHARE) : size;
  return (
    <div
      role="group"
      aria-label={t('cards.relics')}
      className={clsx('flex flex-wrap', !isCrowded && 'gap-0.5', className)}
    >
      {relics.map((id, index) => (
        <HeldRelic
          key={index}
          relicId={id}
          effects={effects?.[id]}
          size={drawnSize}
          fired={fired?.[id]}
        />
      ))}
    </div>
  );
}

/** The relics over a fight. On a phone, more than a few fold into one button. */
export function FightRelics({ className, ...bar }: RelicBarProps): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  const [isOpen, setOpen] = useState(false);
  const latest = bar.relics.at(-1);
  if (!isCompact || !latest || bar.relics.length <= UNFOLDED_RELICS) {
    return <RelicBar {...bar} className={className} />;
  }
  return (
    <div className={clsx('grid justify-items-start gap-0.5', className)}>
      <Fold
        label={t('cards.relics')}
        icon={relicArt(latest)}
        count={bar.relics.length}
        isOpen={isOpen}
        onToggle={() => setOpen(!isOpen)}
      />
      {isOpen && <RelicBar {...bar} />}
    </div>
  );
}

interface RelicOfferProps extends ComponentProps<'button'> {
  relicId: string;
  glowing?: boolean;
}

export function RelicOffer({ relicId, ...card }: RelicOfferProps): ReactElement {
  const printed = usePrinted();
  const text = useText();
  const { isCompact } = useFrame();
  const { effects, ofBoss } = printed.relic(relicId);
  const name = text.name('relic', relicId);
  const lines = sentencesOf(text, effects);
  return (
    <Tooltip
      title={name}
      content={
        <>
          <KeywordNotes effects={effects} />
          <ScalingNote effects={effects} />
          <RelicFlavour relicId={relicId} />
        </>
      }
      side="right"
    >
      <PrizeCard
        aria-label={`${name}. ${paragraphOf(text, effects)}`}
        heading={name}
        lines={lines}
        effects={effects}
        backdrop={relicBackdropOf(ofBoss)}
        data-boss-relic={ofBoss}
        {...card}
      >
        <RelicIcon relicId={relicId} size={isCompact ? 68 : 92} />
      </PrizeCard>
    </Tooltip>
  );
}

/** A relic on offer where there is no room for its card. Its children go under its picture. */
export function RelicSlip(props: ComponentProps<'button'> & { relicId: string }): ReactElement {
  const { relicId, className, children, ...button } = props;
  const text = useText();
  const { effects } = usePrinted().relic(relicId);
  const name = text.name('relic', relicId);
  const notes = (
    <>
      <KeywordNotes effects={effects} />
      <RelicFlavour relicId={relicId} />
    </>
  );
  return (
    <Tooltip title={name} content={notes} side="left">
      <Pressable
        {...button}
        className={clsx(
          'paper flex items-center gap-1.5 px-2 pb-1 text-left outline-gold aria-pressed:outline-4',
          className,
        )}
      >
        <span className="grid flex-none justify-items-center">
          <RelicIcon relicId={relicId} size={40} />
          {children}
        </span>
        <span className="text-xs leading-3.25">
          <span className="block text-sm leading-4 text-loss">{name}</span>{' '}
          {paragraphOf(text, effects)}
        </span>
      </Pressable>
    </Tooltip>
  );
}
