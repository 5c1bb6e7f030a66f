import clsx from 'clsx';
import type { CSSProperties, ReactElement } from 'react';
import { skillArt } from '../../../art/skills/skillArt';
import type { PassiveView, SkillView } from '../../../play/battle/views/skillViews';
import { paragraphOf } from '../../../text/sentences';
import { ExplainedEffects } from '../../cards/EffectText';
import { Art } from '../../kit/Art';
import { Pressable } from '../../kit/Button';
import { useFrame } from '../../kit/frame';
import { useText } from '../../kit/services';
import { Tooltip } from '../../kit/Tooltip';
import { KeyCap } from '../KeyCap';

const CARD =
  'paper flex min-w-0 flex-1 flex-col gap-1 px-2 pt-2 pb-2.5 text-left compact:justify-center compact:p-1 compact:text-center';
const CARD_TOP = 'flex items-center gap-1.5 compact:flex-col compact:gap-0.5';
/** How much smaller a phone's emblems are. */
const COMPACT_SHARE = 0.78;
const AIMED = 'outline-4 outline-gold';

export interface SkillProps {
  skill: SkillView;
  /** Its place among all the spells and skills, which decides its key. */
  index: number;
  isAimed: boolean;
  onUse: () => void;
}

function SkillTooltip({
  skill,
  children,
}: {
  skill: PassiveView & { cooldown?: number };
  children: ReactElement;
}): ReactElement {
  const { t, name } = useText();
  const { isCompact } = useFrame();
  const { skillId, effects, cooldown: seconds } = skill;
  const content = (
    <>
      <ExplainedEffects effects={effects} />
      <span className="mt-1 block text-sm text-faded">
        {seconds === undefined ? t('hud.skills.passive') : t('hud.skills.cooldown', { seconds })}
      </span>
    </>
  );
  return (
    <Tooltip title={name('skill', skillId)} content={content} side={isCompact ? 'left' : 'top'}>
      {children}
    </Tooltip>
  );
}

/** A skill's picture, swept dark for as long as it has yet to recharge. */
function Emblem({ skill, roomySize }: { skill: SkillView; roomySize: number }): ReactElement {
  const size = useFrame().isCompact ? roomySize * COMPACT_SHARE : roomySize;
  const { skillId, secondsLeft, cooldown } = skill;
  return (
    <span
      className="medallion relative flex-none [--face:#5a3fa0]"
      style={{ width: size, height: size }}
    >
      <Art drawing={skillArt(skillId)} size={size * 0.68} />
      {secondsLeft > 0 && (
        <span
          className="cooldown ink absolute inset-0 grid place-items-center text-2xl text-cream"
          style={{ '--share': secondsLeft / cooldown } as CSSProperties}
        >
          {secondsLeft}
        </span>
      )}
    </span>
  );
}

function Summary({ effects }: Pick<PassiveView, 'effects'>): ReactElement {
  const text = useText();
  return <span className="text-sm leading-4 compact:hidden">{paragraphOf(text, effects)}</span>;
}

function Heading({ skillId, state }: { skillId: string; state: string }): ReactElement {
  const { name } = useText();
  return (
    <span className="min-w-0">
      <span className="block text-base leading-4 text-ink compact:text-xs compact:leading-3">
        {name('skill', skillId)}
      </span>
      <span className="block text-sm text-faded compact:text-xs compact:leading-3">{state}</span>
    </span>
  );
}

export function PassiveCard({ passive }: { passive: PassiveView }): ReactElement {
  const { t, name } = useText();
  const { skillId, effects } = passive;
  return (
    <SkillTooltip skill={passive}>
      <div role="group" tabIndex={0} aria-label={name('skill', skillId)} className={CARD}>
        <span className={CARD_TOP}>
          <span className="well grid size-13 compact:size-10 flex-none place-items-center shadow-none">
            <Art drawing={skillArt(skillId)} size={38} className="compact:size-7.5!" />
          </span>
          <Heading skillId={skillId} state={t('hud.skills.passive')} />
        </span>
        <Summary effects={effects} />
      </div>
    </SkillTooltip>
  );
}

/** A hero's skill, in the panel. One that is recharging can be pressed, to be told so. */
export function SkillCard({ skill, index, isAimed, onUse }: SkillProps): ReactElement {
  const { t, name } = useText();
  const { skillId, secondsLeft: seconds, effects } = skill;
  const state = seconds > 0 ? t('hud.seconds', { seconds }) : t('hud.skills.ready');
  return (
    <SkillTooltip skill={skill}>
      <Pressable
        aria-label={name('skill', skillId)}
        aria-disabled={seconds > 0}
        aria-pressed={isAimed}
        data-repeatable={false}
        onClick={() => onUse()}
        className={clsx(CARD, 'relative', isAimed && AIMED)}
      >
        <span className={CARD_TOP}>
          <Emblem skill={skill} roomySize={52} />
          <Heading skillId={skillId} state={state} />
        </span>
        <Summary effects={effects} />
        <KeyCap index={index} className="absolute -top-1.5 -left-1.5" />
      </Pressable>
    </SkillTooltip>
  );
}

/** A spell, or a hero's skill while its panel is closed. */
export function RoundSkill({ skill, index, isAimed, onUse }: SkillProps): ReactElement {
  const { name } = useText();
  return (
    <SkillTooltip skill={skill}>
      <Pressable
        aria-label={name('skill', skill.skillId)}
        aria-disabled={skill.secondsLeft > 0}
        aria-pressed={isAimed}
        data-repeatable={false}
        onClick={() => onUse()}
        className={clsx('pointer-events-auto relative rounded-full', isAimed && AIMED)}
      >
        <Emblem skill={skill} roomySize={skill.unitId === null ? 80 : 60} />
        <KeyCap index={index} className="absolute top-0 left-0" />
      </Pressable>
    </SkillTooltip>
  );
}
