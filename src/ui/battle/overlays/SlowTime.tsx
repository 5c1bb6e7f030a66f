import { useEffect, type ReactElement } from 'react';
import { useSettings } from '../../kit/services';
import { useControl, type SessionProps } from '../useSession';

/** Tells the clock whether to slow while a card is aimed, and dims the field's edges while it does. */
export function SlowTime({ session }: SessionProps): ReactElement | null {
  const [{ slow_aiming: slows }] = useSettings();
  const aim = useControl(session, 'aim');
  useEffect(() => session.setSlowAiming(slows), [session, slows]);
  if (!slows || aim?.kind !== 'card') return null;
  return (
    <div
      data-slowed
      className="pointer-events-none absolute inset-0 bg-[radial-gradient(ellipse_at_center,transparent_55%,#1a103f8c)]"
    />
  );
}
