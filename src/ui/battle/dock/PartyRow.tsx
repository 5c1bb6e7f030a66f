import clsx from 'clsx';
import isEqual from 'fast-deep-equal';
import { memo, type ReactElement } from 'react';
import { cardArt } from '../../../art/cards/cardArt';
import { heroPortrait } from '../../../art/heroes/heroFigure';
import { ICONS } from '../../../art/icons/icons';
import type { MemberView } from '../../../play/battle/views/unitViews';
import { heroName } from '../../../text/heroName';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { Gauge } from '../../kit/Gauge';
import { useKeys } from '../../kit/keys';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';

interface MemberProps {
  member: MemberView;
  isSelected: boolean;
  onSelect: (unitId: number) => void;
}

type FaceProps = Omit<MemberProps, 'member'> &
  Pick<MemberView, 'unitId' | 'name' | 'look' | 'returnSeconds'> & {
    stance: string | null;
    isDown: boolean;
  };

function Face(props: FaceProps): ReactElement {
  const { unitId, name, look, stance, returnSeconds, isDown, isSelected, onSelect } = props;
  const { t } = useText();
  return (
    <Tooltip title={name} content={isDown ? t('sheet.down') : stance}>
      <Pressable
        aria-label={name}
        aria-pressed={isSelected}
        onClick={() => onSelect(unitId)}
        className={clsx('framed block', isSelected ? '[--rim:#4dff5a]' : '[--rim:#9fadba]')}
      >
        <Art
          drawing={heroPortrait(look, 'face')}
          size={48}
          className={clsx(isDown && 'brightness-60 grayscale')}
        />
        {isDown && (
          <span className="ink absolute inset-0 grid place-items-center text-2xl">
            {returnSeconds ?? <Art drawing={ICONS.skull} size={28} />}
          </span>
        )}
      </Pressable>
    </Tooltip>
  );
}

/** Memoised, so that hits on the hero do not render it. */
const SteadyFace = memo(Face, isEqual);

function Member({ member, isSelected, onSelect }: MemberProps): ReactElement {
  const text = useText();
  const { unitId, look, hp, maxHp, stanceCardId, returnSeconds } = member;
  const name = heroName(text, member.name);
  const stance = stanceCardId && text.t('hud.stance', { name: text.name('card', stanceCardId) });
  return (
    <li data-unit={unitId} className="pointer-events-auto relative">
      <SteadyFace
        {...{ unitId, name, look, stance, returnSeconds, isSelected, onSelect }}
        isDown={hp === 0}
      />
      <Gauge
        thin
        label={text.t('sheet.hp')}
        value={hp}
        max={maxHp}
        tone={hp * 3 > maxHp ? 'green' : 'red'}
        className="-mt-0.75 min-h-3 brightness-115"
      />
      {stanceCardId && (
        <span
          key={stanceCardId}
          className="announcing pointer-events-none absolute -top-2.5 -right-1.5 grid size-6.5 place-items-center rounded-full border-2 border-ink bg-[#f2c23e]"
        >
          <Art drawing={cardArt(stanceCardId).drawing} size={20} label={stance ?? ''} />
        </span>
      )}
    </li>
  );
}

interface PartyRowProps {
  party: readonly MemberView[];
  selectedId: number | undefined;
  onSelect: (unitId: number) => void;
}

export function PartyRow({ party, selectedId, onSelect }: PartyRowProps): ReactElement {
  const { t } = useText();

  function step(by: 1 | -1): void {
    const index = party.findIndex(({ unitId }) => unitId === selectedId);
    const next = index < 0 ? party[0] : party.at((index + by) % party.length);
    if (next) onSelect(next.unitId);
  }
  useKeys({ previousHero: () => step(-1), nextHero: () => step(1) });

  return (
    <ul aria-label={t('hud.party')} className="absolute bottom-full left-4 mb-1 flex gap-1.5">
      {party.map((member) => (
        <Member
          key={member.unitId}
          member={member}
          isSelected={member.unitId === selectedId}
          onSelect={onSelect}
        />
      ))}
    </ul>
  );
}
