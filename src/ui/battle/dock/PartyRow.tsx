import clsx from 'clsx';
import isEqual from 'fast-deep-equal';
import { memo, type CSSProperties, type ReactElement } from 'react';
import { cardArt } from '../../../art/cards/cardArt';
import { heroColour } from '../../../art/heroes/heroColours';
import { heroPortrait } from '../../../art/heroes/heroFigure';
import { ICONS } from '../../../art/icons/icons';
import type { MemberView } from '../../../play/battle/views/unitViews';
import { heroName } from '../../../text/heroName';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { Gauge } from '../../kit/Gauge';
import { useActions } from '../../kit/input/actions';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import type { Resource } from '../../../rules/effects/statuses';
import { ResourcePips } from '../../cards/Resource';
import { resourceNoteOf } from '../../cards/resourceWording';
import { useCatalogue } from '../../kit/catalogue';

interface MemberProps {
  member: MemberView;
  place: number;
  isSelected: boolean;
  onSelect: PartyRowProps['onSelect'];
}

type FaceProps = Omit<MemberProps, 'member' | 'place'> &
  Pick<MemberView, 'unitId' | 'name' | 'look' | 'returnSeconds'> & {
    stance: string | null;
    resource: Resource | undefined;
    isDown: boolean;
  };

function Face(props: FaceProps): ReactElement {
  const { unitId, name, look, stance, returnSeconds, isDown, isSelected, onSelect } = props;
  const catalogue = useCatalogue();
  const text = useText();
  const { resource } = props;
  const note =
    resource && `${text.name('keyword', resource)}: ${resourceNoteOf(catalogue, text, resource)}`;
  const standing = [stance, note].filter(Boolean).map((words) => <p key={words}>{words}</p>);
  return (
    <Tooltip title={name} content={isDown ? text.t('sheet.down') : standing.length > 0 && standing}>
      <Pressable
        aria-label={name}
        aria-pressed={isSelected}
        data-repeatable={false}
        onClick={() => onSelect(isSelected ? null : unitId)}
        className={clsx(
          'framed block h-15 w-14 border-2 compact:h-14 compact:w-11 compact:wide:w-13',
          isSelected && 'shadow-[0_0_0_3px_#4dff5a]',
        )}
      >
        <Art
          drawing={heroPortrait(look, 'face')}
          style={{ width: '100%', height: '100%' }}
          className={clsx('object-cover', isDown && 'brightness-60 grayscale')}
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

function Member({ member, place, isSelected, onSelect }: MemberProps): ReactElement {
  const text = useText();
  const { unitId, look, hp, maxHp, resource, stanceCardId, returnSeconds } = member;
  const name = heroName(text, member.name);
  const stance = stanceCardId && text.t('hud.stance', { name: text.name('card', stanceCardId) });
  return (
    <li
      data-unit={unitId}
      className="pointer-events-auto relative"
      style={{ '--rim': heroColour(place) } as CSSProperties}
    >
      <SteadyFace
        {...{ unitId, name, look, stance, returnSeconds, isSelected, onSelect }}
        isDown={hp === 0}
        resource={resource?.status}
      />
      <Gauge
        thin
        label={text.t('sheet.hp')}
        value={hp}
        max={maxHp}
        tone={hp * 3 > maxHp ? 'green' : 'red'}
        className="pointer-events-none absolute! inset-x-1 bottom-1 brightness-115"
      />
      {resource && hp > 0 && (
        <ResourcePips
          isSmall
          resource={resource.status}
          amount={resource.amount}
          className="absolute -top-1 left-1/2 -translate-x-1/2"
        />
      )}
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

const SteadyMember = memo(Member, isEqual);

interface PartyRowProps {
  party: readonly MemberView[];
  selectedId: number | undefined;
  /** A press on the selected hero's portrait gives `null`. Keep it stable. */
  onSelect: (unitId: number | null) => void;
}

/** The portraits: a column, or on a phone a row. */
export function PartyRow({ party, selectedId, onSelect }: PartyRowProps): ReactElement {
  const { t } = useText();

  function step(by: 1 | -1): void {
    const index = party.findIndex(({ unitId }) => unitId === selectedId);
    const next = index < 0 ? party[0] : party.at((index + by) % party.length);
    if (next) onSelect(next.unitId);
  }
  useActions({ previousHero: () => step(-1), nextHero: () => step(1) });

  return (
    <ul
      aria-label={t('hud.party')}
      data-lesson="shop"
      className="hud-layer flex flex-none flex-col gap-2 compact:flex-row compact:gap-0.5"
    >
      {party.map((member, place) => (
        <SteadyMember
          key={member.unitId}
          member={member}
          place={place}
          isSelected={member.unitId === selectedId}
          onSelect={onSelect}
        />
      ))}
    </ul>
  );
}
