import histogram from 'virtual:glyph/histogram';
import { useState, type ReactElement } from 'react';
import { glyph } from '../../art/kit/glyph';
import { Button, type ButtonProps } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { lazyPart } from '../kit/lazyPart';
import { useText } from '../kit/services';
import { IconButton } from '../kit/IconButton';
import type { FoughtBattle } from './foughtBattle';

const ICON = glyph(histogram);
const BattleReport = lazyPart(async () => (await import('./BattleReport')).BattleReport);

/** Opens the charts of a battle that has ended. */
export function ReportButton({
  battle,
  isWordless,
  ...button
}: ButtonProps & { battle: FoughtBattle; isWordless?: boolean }): ReactElement {
  const { t } = useText();
  const [isOpen, setOpen] = useState(false);
  const look = { tone: 'wood', icon: ICON, ...button, onClick: () => setOpen(true) } as const;
  return (
    <>
      {isWordless ? (
        <IconButton {...look} label={t('report.title')} className="w-11 px-0" />
      ) : (
        <Button {...look}>{t('report.title')}</Button>
      )}
      {isOpen && (
        <Dialog title={t('report.title')} bannerWidth={340} onClose={() => setOpen(false)}>
          <div className="flex h-143 min-h-0 w-275 max-w-full flex-col">
            <BattleReport {...battle} />
          </div>
        </Dialog>
      )}
    </>
  );
}
