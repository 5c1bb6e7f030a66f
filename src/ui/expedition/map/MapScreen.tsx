import { useRef, useState, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import { playSound } from '../../../audio/sound';
import { refusalOf } from '../../../rules/expedition/expedition';
import type { WorldNodeData } from '../../../rules/expedition/state';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { useNotify } from '../../kit/Notices';
import { useText } from '../../kit/services';
import { ShareButton } from '../../oaths/ShareButton';
import { OnwardButton } from '../common/barButtons';
import { RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { chapterTitleOf } from '../../run/runWording';
import { nodeTitleOf } from './nodeWording';
import { RouteMap } from './RouteMap';
import { JobTrialInvitations } from './JobTrialInvitations';

export function MapScreen(props: RunScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send } = props;
  const text = useText();
  const { t } = text;
  const notify = useNotify();
  const { isCompact } = useFrame();
  const [picked, setPicked] = useState<WorldNodeData | null>(null);
  const setOut = useRef<HTMLButtonElement>(null);

  function pick(node: WorldNodeData, byKey: boolean): void {
    const refusal = refusalOf(catalogue, run, { type: 'chooseNode', nodeId: node.node_id });
    playSound(refusal ? 'refuse' : 'click');
    if (refusal) return notify(t(`runRefusal.${refusal}`));
    setPicked(node);
    // Otherwise every node beyond it would have to be tabbed through.
    if (byKey) setOut.current?.focus();
  }

  const hint = picked
    ? t('run.map.next', { name: nodeTitleOf(catalogue, text, run, picked) })
    : t('run.map.choose');
  const action = (
    <OnwardButton
      ref={setOut}
      icon={ICONS.swords}
      disabled={!picked}
      onClick={() => picked && send({ type: 'chooseNode', nodeId: picked.node_id })}
    >
      {t('run.map.setOut')}
    </OnwardButton>
  );
  return (
    <RunFrame
      {...props}
      title={chapterTitleOf(catalogue, text, run)}
      hint={hint}
      records={isCompact && <ShareButton run={run} />}
      action={action}
      withCodex
      backdrop={<RouteMap run={run} picked={picked} onPress={pick} />}
    >
      <JobTrialInvitations run={run} send={send} />
      {!isCompact && <ShareButton run={run} className="absolute! right-3 bottom-22" />}
      <p className="ink absolute right-3 bottom-8.5 max-w-44 text-right text-sm leading-4 wrap-anywhere text-cream select-text compact:right-1.5 compact:bottom-1 compact:max-w-22 compact:text-xs compact:leading-3.25 compact:tall:bottom-7">
        {t('run.seedIs', { seed: run.run_state.seed })}
      </p>
    </RunFrame>
  );
}
