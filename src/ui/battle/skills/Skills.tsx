import type { ReactElement } from 'react';
import type { BattleSession } from '../../../play/battle/session';
import { passivesView, skillsView } from '../../../play/battle/views/skillViews';
import { slotHandlers, useActions } from '../../kit/input/actions';
import { useText } from '../../kit/services';
import { useControl, useView, useViewOf, type SessionProps } from '../useSession';
import { PassiveCard, RoundSkill, SkillCard, type SkillProps } from './SkillButtons';

/** One aimed at the ground is taken in hand, or put down again. Any other is cast at once. */
function useSkills(session: BattleSession): SkillProps[] {
  const aim = useControl(session, 'aim');
  return useView(session, skillsView).map((skill, index) => {
    const { skillId } = skill;
    const isAimed = aim?.kind === 'skill' && aim.skillId === skillId;
    function onUse(): void {
      if (isAimed) session.controls.set({ aim: null });
      else if (skill.needsAiming) session.controls.set({ aim: { kind: 'skill', skillId } });
      else session.send({ type: 'cast', skillId });
    }
    return { skill, index, isAimed, onUse };
  });
}

/** The spells, and the skills of a hero whose panel does not show them. It holds all their keys. */
export function Spells({ session }: SessionProps): ReactElement {
  const { t } = useText();
  const skills = useSkills(session);
  const isHeroSelected = useControl(session, 'selection')?.kind === 'hero';
  const isFolded = useControl(session, 'isPanelFolded');
  useActions(slotHandlers((index) => skills[index]?.onUse()));
  return (
    <div className="relative flex items-end gap-3">
      {(!isHeroSelected || isFolded) && (
        <div
          role="group"
          aria-label={t('hud.skills.title')}
          className="absolute right-full bottom-0 mr-5 flex gap-2 compact:mr-3 compact:gap-1"
        >
          {skills
            .filter(({ skill }) => skill.unitId !== null)
            .map((skill) => (
              <RoundSkill key={skill.index} {...skill} />
            ))}
        </div>
      )}
      <div
        role="group"
        data-lesson="spells"
        aria-label={t('hud.skills.spells')}
        className="flex gap-4 compact:gap-1.5"
      >
        {skills
          .filter(({ skill }) => skill.unitId === null)
          .map((spell) => (
            <RoundSkill key={spell.index} {...spell} />
          ))}
      </div>
    </div>
  );
}

export function HeroSkills({ session, unitId }: SessionProps & { unitId: number }): ReactElement {
  const { t } = useText();
  const passives = useViewOf(session, passivesView, unitId);
  const skills = useSkills(session).filter(({ skill }) => skill.unitId === unitId);
  return (
    <div
      role="group"
      aria-label={t('hud.skills.title')}
      className="flex min-w-0 flex-1 gap-2.25 compact:gap-1"
    >
      {passives.map((passive) => (
        <PassiveCard key={passive.skillId} passive={passive} />
      ))}
      {skills.map((skill) => (
        <SkillCard key={skill.index} {...skill} />
      ))}
    </div>
  );
}
