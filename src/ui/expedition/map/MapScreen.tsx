import { useCallback, useRef, useState, type ReactElement } from 'react';
import { ICONS } from '../../../art/icons/icons';
import { playSound } from '../../../audio/sound';
import { battlesAhead } from '../../../rules/expedition/battlesAhead';
import { refusalOf } from '../../../rules/expedition/expedition';
import type { WorldNodeData } from '../../../rules/expedition/state';
import { BakeAhead } from '../../battle/ahead/BakeAhead';
import { useCatalogue } from '../../kit/catalogue';
import { useFrame } from '../../kit/frame';
import { useNotify } from '../../kit/Notices';
import { useText } from '../../kit/services';
import { ShareDialog, ShareSeal } from '../../oaths/ShareButton';
import { OnwardButton } from '../common/barButtons';
import { RunFrame } from '../common/RunFrame';
import type { RunScreenProps } from '../common/runProps';
import { chapterTitleOf } from '../../run/runWording';
import { pickedHintOf } from './nodeWording';
import { RouteMap } from './RouteMap';
import { JobTrialInvitations } from './JobTrialInvitations';

/** More letters of a seed would reach the boss's label on a phone. The seal's dialog has them all. */
const COMPACT_SEED_LETTERS = 12;

function shortened(seed: string): string {
  const letters = [...seed];
  if (letters.length <= COMPACT_SEED_LETTERS) return seed;
  return `${letters.slice(0, COMPACT_SEED_LETTERS - 1).join('')}…`;
}

export function MapScreen(props: RunScreenProps): ReactElement {
  const catalogue = useCatalogue();
  const { run, send } = props;
  const { seed } = run.run_state;
  const text = useText();
  const { t } = text;
  const notify = useNotify();
  const { isCompact } = useFrame();
  const [picked, setPicked] = useState<WorldNodeData | null>(null);
  const [isSharing, setSharing] = useState(false);
  const setOut = useRef<HTMLButtonElement>(null);
  const foresee = useCallback(
    () => battlesAhead(catalogue, run, picked?.node_id),
    [catalogue, run, picked],
  );

  function pick(node: WorldNodeData, byKey: boolean): void {
    const refusal = refusalOf(catalogue, run, { type: 'chooseNode', nodeId: node.node_id });
    playSound(refusal ? 'refuse' : 'click');
    if (refusal) return notify(t(`runRefusal.${refusal}`));
    setPicked(node);
    // Otherwise every node beyond it would have to be tabbed through.
    if (byKey) setOut.current?.focus();
  }

  // The seal moves with the frame's shape, and its dialog must stay open when it does.
  const seal = <ShareSeal run={run} onClick={() => setSharing(true)} />;
  const hint = picked ? pickedHintOf(catalogue, text, run, picked) : t('run.map.choose');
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
      records={isCompact && seal}
      action={action}
      withCodex
      backdrop={<RouteMap run={run} picked={picked} onPress={pick} />}
    >
      <JobTrialInvitations run={run} send={send} />
      <div className="absolute right-3 bottom-8.5 flex flex-col items-end gap-1 compact:right-1.5 compact:bottom-1 compact:tall:bottom-7">
        {!isCompact && seal}
        <p className="ink max-w-44 text-right text-sm leading-4 wrap-anywhere text-cream select-text compact:max-w-22 compact:text-xs compact:leading-3.25">
          {t('run.seedIs', { seed: isCompact ? shortened(seed) : seed })}
        </p>
      </div>
      {isSharing && <ShareDialog run={run} onClose={() => setSharing(false)} />}
      <BakeAhead foresee={foresee} isChosen={picked !== null} />
    </RunFrame>
  );
}
