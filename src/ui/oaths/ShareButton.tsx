import chain from 'virtual:glyph/linked-rings';
import { useRef, useState, type ReactElement } from 'react';
import { glyph } from '../../art/kit/glyph';
import type { Expedition } from '../../rules/expedition/state';
import { rankOf } from '../../rules/run/oaths';
import type { TrialsRun } from '../../rules/trials/definitions';
import { Art } from '../kit/Art';
import { BarButton } from '../kit/BottomBar';
import { Button } from '../kit/Button';
import { useCatalogue } from '../kit/catalogue';
import { Dialog } from '../kit/Dialog';
import { useFrame } from '../kit/frame';
import { useNotify } from '../kit/Notices';
import { Panel } from '../kit/Panel';
import { useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { RankSeal } from './RankSeal';
import { linkTo, shareLinesOf } from './shareText';
import { SwornList, swornOf } from './SwornList';

const LINK_ICON = glyph(chain);

type AnyRun = Expedition | TrialsRun;

export function ShareDialog({ run, onClose }: { run: AnyRun; onClose: () => void }): ReactElement {
  const catalogue = useCatalogue();
  const text = useText();
  const { t } = text;
  const notify = useNotify();
  const wholeText = useRef<HTMLDivElement>(null);
  const linkText = useRef<HTMLParagraphElement>(null);
  const lines = shareLinesOf(catalogue, text, run).join('\n');
  const link = linkTo(catalogue, run, location.href);

  /** Plain HTTP has no clipboard and a browser may refuse it. The words are then selected. */
  async function copy(words: string, shown: HTMLElement | null): Promise<void> {
    try {
      await navigator.clipboard.writeText(words);
      notify(t('share.copied'));
    } catch {
      if (shown) getSelection()?.selectAllChildren(shown);
      notify(t('share.copyYourself'));
    }
  }

  return (
    <Dialog title={t('share.title')} onClose={onClose} className="w-270">
      <div className="flex min-h-0 gap-4 compact:gap-1.5">
        <SwornList {...swornOf(run)} className="flex-1" />
        <div className="flex min-w-0 flex-1 flex-col gap-3 compact:gap-1.5">
          <Panel
            ref={wholeText}
            surface="well"
            tabIndex={0}
            className="flex-1 scrolls px-4 py-3 text-lg text-cream select-text compact:px-2 compact:py-1.5 compact:text-xs"
          >
            <p className="whitespace-pre-line">{lines}</p>
            <p
              ref={linkText}
              data-link
              className="pt-1 text-sm leading-4 break-all text-gold compact:text-xs"
            >
              {link}
            </p>
          </Panel>
          <div className="grid flex-none grid-cols-2 gap-3 compact:gap-1.5">
            <Button onClick={() => void copy(link, linkText.current)}>{t('share.copyLink')}</Button>
            <Button tone="green" onClick={() => void copy(`${lines}\n${link}`, wholeText.current)}>
              {t('share.copyAll')}
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

/** Shows a run's rank, or a link if it has none. */
export function ShareSeal({ run, onClick }: { run: AnyRun; onClick: () => void }): ReactElement {
  const { t } = useText();
  const { isCompact } = useFrame();
  const rank = rankOf(useCatalogue(), swornOf(run).run);
  const size = isCompact ? 38 : 46;
  return (
    <Tooltip title={t('share.button')} content={rank > 0 && t('oaths.rank', { rank })}>
      <Button
        tone="wood"
        aria-label={t('share.button')}
        onClick={() => onClick()}
        className="size-13! flex-none px-0! compact:size-11!"
      >
        {rank > 0 ? (
          <RankSeal rank={rank} size={size} />
        ) : (
          <Art drawing={LINK_ICON} size={size * 0.7} />
        )}
      </Button>
    </Tooltip>
  );
}

interface ShareButtonProps {
  run: AnyRun;
  /** Says "Share" in place of the seal, for a result, where sharing matters more than the oaths. */
  isWorded?: boolean;
}

/** Opens a run's oaths beside the link and the lines that share it. */
export function ShareButton({ run, isWorded = false }: ShareButtonProps): ReactElement {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      {isWorded ? (
        <BarButton
          icon={LINK_ICON}
          className="min-w-0! flex-none px-3! compact:px-2!"
          onClick={() => setOpen(true)}
        >
          {t('share.word')}
        </BarButton>
      ) : (
        <ShareSeal run={run} onClick={() => setOpen(true)} />
      )}
      {isOpen && <ShareDialog run={run} onClose={() => setOpen(false)} />}
    </>
  );
}
