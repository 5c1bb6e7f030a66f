import type { ReactElement } from 'react';
import { coping } from '../../../art/icons/trims';
import type { BattleSession } from '../../../play/battle/session';
import { passivesView, skillsView } from '../../../play/battle/views/skillViews';
import { Art } from '../../kit/Art';
import { slotHandlers, useKeys } from '../../kit/keys';
import { useText } from '../../kit/services';
import { useControl, useView, useViewOf, type SessionProps } from '../useSession';
import { PassiveCard, RoundSkill, SkillCard, type SkillProps } from './SkillButtons';

const LEDGE_WIDTH = 240;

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

/** The spells on their ledge, and the skills of a hero whose panel is closed. It holds all their keys. */
export function Spells({ session }: SessionProps): ReactElement {
  const { t } = useText();
  const skills = useSkills(session);
  const isPanelShown = useControl(session, 'selection')?.kind === 'hero';
  useKeys(slotHandlers((index) => skills[index]?.onUse()));
  return (
    <>
      <div
        role="group"
        aria-label={t('hud.skills.spells')}
        className="absolute bottom-full left-1/2 z-3 -mb-3 flex -translate-x-1/2 gap-4"
      >
        {skills
          .filter(({ skill }) => skill.unitId === null)
          .map((spell) => (
            <RoundSkill key={spell.index} {...spell} />
          ))}
      </div>
      {!isPanelShown && (
        <div
          role="group"
          aria-label={t('hud.skills.title')}
          className="absolute bottom-full left-21 mb-1.5 flex gap-2"
        >
          {skills
            .filter(({ skill }) => skill.unitId !== null)
            .map((skill) => (
              <RoundSkill key={skill.index} {...skill} />
            ))}
        </div>
      )}
      <Art
        drawing={coping(LEDGE_WIDTH)}
        className="absolute -top-3 left-1/2 z-2 -translate-x-1/2"
      />
    </>
  );
}

export function HeroSkills({ session, unitId }: SessionProps & { unitId: number }): ReactElement {
  const { t } = useText();
  const passives = useViewOf(session, passivesView, unitId);
  const skills = useSkills(session).filter(({ skill }) => skill.unitId === unitId);
  return (
    <div role="group" aria-label={t('hud.skills.title')} className="flex min-w-0 flex-1 gap-2.25">
      {passives.map((passive) => (
        <PassiveCard key={passive.skillId} passive={passive} />
      ))}
      {skills.map((skill) => (
        <SkillCard key={skill.index} {...skill} />
      ))}
    </div>
  );
}
