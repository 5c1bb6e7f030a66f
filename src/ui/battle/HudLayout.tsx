import type { ReactElement, ReactNode } from 'react';
import type { FieldSource } from '../../play/battle/fieldSource';
import { useFrame } from '../kit/frame';
import { NoticePlace } from '../kit/Notices';
import { IsRepaintedContext } from '../kit/useBakedSource';
import './battle.css';
import { BossBar } from './top/BossBar';
import { DarePlaque } from './top/DarePlaque';
import { GuardMeter } from './top/GuardMeter';
import { ModuleBar } from './top/ModuleBar';

interface HudLayoutProps {
  source: FieldSource;
  /** The row along the top edge. */
  top: ReactNode;
  /** Down the left of a roomy frame. A phone has the portraits in its `bottom`. */
  party: ReactNode;
  /** Under the top row, from left to right. */
  tokens: ReactNode;
  hint?: ReactNode;
  mutations: ReactNode;
  bottom: ReactNode;
  /** Placed in the part of the field that the rest leaves clear. */
  children: ReactNode;
}

/** Where the parts of a battle's interface go, whether it is played or watched. */
export function HudLayout(props: HudLayoutProps): ReactElement {
  const { source, top, party, tokens, hint, mutations, bottom, children } = props;
  const { isCompact } = useFrame();
  return (
    <IsRepaintedContext value>
      <div data-hud className="pointer-events-none absolute inset-0 flex flex-col">
        <div className="hud-layer flex flex-none items-start gap-2 px-2.5 pt-2 compact:gap-0.5 compact:px-1 compact:pt-1">
          {top}
        </div>
        <BossBar source={source} />
        <GuardMeter source={source} />
        <div className="flex min-h-0 flex-1 gap-2.5 px-2.5 pt-2.5 compact:px-1 compact:pt-1">
          {!isCompact && party}
          <div className="flex min-w-0 flex-1 flex-col gap-1">
            <div className="grid grid-cols-[1fr_auto_1fr] items-start gap-2 compact:gap-1">
              <div className="hud-layer grid min-w-28 gap-1">
                <ModuleBar source={source} />
                {tokens}
              </div>
              <div>{hint}</div>
              <div data-lesson="extras" className="hud-layer grid justify-items-end gap-1">
                <DarePlaque source={source} />
                {mutations}
              </div>
            </div>
            <div data-clear-field className="relative min-h-0 flex-1">
              {children}
              <NoticePlace />
            </div>
          </div>
        </div>
        {bottom}
      </div>
    </IsRepaintedContext>
  );
}
