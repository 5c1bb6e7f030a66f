import { useState, type ReactElement } from 'react';
import type { Battle } from '../../rules/battle/battle';
import { useHeldClock, useView, type SessionProps } from '../battle/useSession';
import { EnemyTooltip } from '../enemies/EnemyTooltip';
import { Pressable } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { useText } from '../kit/services';
import { EnemyCard, EnemyPortrait } from './EnemyCard';

/** The enemies of the latest wave and of the one to come. */
function enemiesAtHand({ setup, state }: Battle): string[] {
  if (state.result) return [];
  const next = state.waves.length;
  const waves = setup.waves.slice(Math.max(0, next - 1), next + 1);
  return waves.flatMap(({ entries }) => entries.map(({ enemyId }) => enemyId));
}

function Introduction({
  session,
  enemyId,
  onClose,
}: SessionProps & { enemyId: string; onClose: () => void }): ReactElement {
  const { t } = useText();
  useHeldClock(session);
  return (
    <Dialog title={t('frontier.newEnemy')} onClose={onClose} className="w-130">
      <EnemyCard enemyId={enemyId} />
    </Dialog>
  );
}

/** A tab for each new enemy as its wave nears, which opens its card and stops the clock. */
export function NewEnemies({
  session,
  enemyIds,
}: SessionProps & { enemyIds: readonly string[] }): ReactElement {
  const { t, name } = useText();
  const atHand = useView(session, enemiesAtHand);
  const [read, setRead] = useState<readonly string[]>([]);
  const [openId, setOpenId] = useState<string | null>(null);
  const unread = enemyIds.filter((id) => atHand.includes(id) && !read.includes(id));

  function open(enemyId: string): void {
    setRead([...read, enemyId]);
    setOpenId(enemyId);
  }

  return (
    <div className="flex flex-wrap gap-3 compact:gap-x-1">
      {unread.map((id) => (
        <EnemyTooltip key={id} enemyId={id} side="bottom">
          <Pressable
            aria-label={`${t('frontier.newEnemy')} ${name('enemy', id)}`}
            onClick={() => open(id)}
            className="pointer-events-auto relative mb-1.5 animate-pop"
          >
            <EnemyPortrait enemyId={id} size={48} />
            <span className="ink absolute -bottom-2 left-1/2 -translate-x-1/2 text-sm whitespace-nowrap text-gold">
              {t('frontier.node.new')}
            </span>
          </Pressable>
        </EnemyTooltip>
      ))}
      {openId && (
        <Introduction session={session} enemyId={openId} onClose={() => setOpenId(null)} />
      )}
    </div>
  );
}
