import book from 'virtual:glyph/open-book';
import scroll from 'virtual:glyph/scroll-unfurled';
import orb from 'virtual:glyph/crystal-ball';
import trophy from 'virtual:glyph/trophy-cup';
import cog from 'virtual:glyph/cog';
import cards from 'virtual:glyph/card-draw';
import tower from 'virtual:glyph/stone-tower';
import { useReducer, useState, type ReactElement } from 'react';
import { ICONS } from '../../art/icons/icons';
import { glyph } from '../../art/kit/glyph';
import type { ModeName } from '../../flow/mode';
import type { MenuEvent } from '../../flow/rootMachine';
import { FILES, type StoreName } from '../../save/files';
import { openSlot, type SaveFormat } from '../../save/slot';
import type { GameStorage } from '../../save/storage';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Dialog';
import { lazyPart } from '../kit/lazyPart';
import { useStorage, useText } from '../kit/services';
import { Tooltip } from '../kit/Tooltip';
import { ChangesNotice } from '../settings/ChangesNotice';
import { DailyButton } from './DailyButton';
import { LastRun } from './LastRun';
import { Logo } from './Logo';
import { SaveTrouble } from './SaveTrouble';
import { UpdateOffer } from './UpdateOffer';

const GLYPHS = {
  frontier: glyph(tower),
  trials: glyph(cards),
  hall: glyph(trophy),
  replays: glyph(orb),
  codex: glyph(book),
  settings: glyph(cog),
  credits: glyph(scroll),
};

const SavedParty = lazyPart(async () => (await import('./SavedParty')).SavedParty);

interface MainMenuProps {
  modes: readonly ModeName[];
  /** The formats of the modes that have arrived so far. */
  saves: readonly SaveFormat[];
  /** Whether the words that follow the title's have arrived. */
  hasAllWords?: boolean;
  send: (event: MenuEvent) => void;
}

/** Until its format arrives, a stored record is taken to be a good one. */
function isStored(storage: GameStorage, saves: readonly SaveFormat[], store: StoreName): boolean {
  const format = saves.find((each) => each.store === store);
  if (!format) return storage.read(FILES[store]) !== null;
  return openSlot(storage, format).read().status === 'ok';
}

/** Whether the mode would start afresh, although its damaged save has a sound backup. */
function wouldSkipBackup(
  storage: GameStorage,
  saves: readonly SaveFormat[],
  mode: ModeName,
): boolean {
  const format = saves.find(({ store }) => store === (mode === 'expedition' ? 'run' : mode));
  const slot = format && openSlot(storage, format);
  return slot?.read().status === 'unreadable' && slot.readBackup().status === 'ok';
}

export function MainMenu({ modes, saves, hasAllWords, send }: MainMenuProps): ReactElement {
  const { t } = useText();
  const storage = useStorage();
  const canContinue = isStored(storage, saves, 'run');
  const hasResult = !canContinue && isStored(storage, saves, 'runResult');
  const [asked, setAsked] = useState<ModeName | null>(null);
  const [timesMended, readAgain] = useReducer((count: number) => count + 1, 0);

  function enter(mode: ModeName): void {
    setAsked(null);
    send({ type: mode === 'expedition' ? 'new_expedition' : mode });
  }

  function choose(mode: ModeName): void {
    const replacesRun = mode === 'expedition' && canContinue;
    if (replacesRun || wouldSkipBackup(storage, saves, mode)) setAsked(mode);
    else enter(mode);
  }

  return (
    <>
      <div className="absolute inset-0 flex gap-14 pl-21 compact:gap-1 compact:pl-3 compact:wide:pl-8">
        <div className="flex w-92 flex-none flex-col justify-center gap-8 pb-7 compact:w-75 compact:gap-1 compact:pb-2 compact:tall:gap-5">
          <Logo />
          <nav className="flex flex-col gap-3 compact:gap-1.5 compact:tall:gap-2.5">
            {modes.includes('expedition') && (
              <>
                <Tooltip side="right" content={t('menu.hint.newExpedition')}>
                  <Button
                    size="large"
                    tone={canContinue ? 'gold' : 'green'}
                    icon={ICONS.swords}
                    onClick={() => choose('expedition')}
                    className="h-18 text-[31px] compact:h-13 compact:text-[22px]"
                  >
                    {t('menu.newExpedition')}
                  </Button>
                </Tooltip>
                <div className="flex gap-3 *:flex-1 compact:gap-1.5">
                  <Button
                    size="large"
                    className={hasResult ? 'px-0 text-[23px] compact:text-lg' : undefined}
                    tone={canContinue ? 'green' : 'stone'}
                    icon={ICONS.flag}
                    disabled={!canContinue}
                    onClick={() => send({ type: 'continue' })}
                  >
                    {t('menu.continue')}
                  </Button>
                  {hasResult && (
                    <Tooltip side="right" content={t('menu.hint.lastResult')}>
                      <Button
                        size="large"
                        tone="gold"
                        onClick={() => send({ type: 'continue' })}
                        className="px-0 text-[23px] compact:text-lg"
                      >
                        {t('menu.lastResult')}
                      </Button>
                    </Tooltip>
                  )}
                </div>
              </>
            )}
            <div className="flex gap-3 empty:hidden compact:gap-1.5">
              {modes
                .filter((mode) => mode !== 'expedition')
                .map((mode) => (
                  <Tooltip key={mode} side="bottom" content={t(`menu.hint.${mode}`)}>
                    <Button
                      tone="wood"
                      icon={GLYPHS[mode]}
                      onClick={() => choose(mode)}
                      className="h-15 flex-1 px-0 text-[23px] compact:h-11 compact:text-lg"
                    >
                      {t(`menu.${mode}`)}
                    </Button>
                  </Tooltip>
                ))}
            </div>
            <div className="grid grid-cols-6 gap-2 *:col-span-2 *:nth-[-n+2]:col-span-3 compact:grid-cols-5 compact:gap-1 compact:*:col-span-1!">
              {(['hall', 'codex', 'replays', 'settings', 'credits'] as const).map((page) => (
                <Button
                  key={page}
                  icon={GLYPHS[page]}
                  onClick={() => send({ type: page })}
                  className="px-0 text-lg compact:h-13 compact:flex-col compact:gap-0 compact:text-[13px]/4"
                >
                  {t(`menu.${page}`)}
                </Button>
              ))}
            </div>
          </nav>
        </div>
        <div className="flex min-w-0 grow flex-col items-end p-2 compact:p-0.5">
          <SaveTrouble saves={saves} onMended={readAgain} />
          <UpdateOffer />
          <LastRun onClick={() => send({ type: 'hall' })} />
          {modes.includes('expedition') && <DailyButton onClick={() => send({ type: 'daily' })} />}
        </div>
      </div>
      {timesMended > 0 && <ChangesNotice key={timesMended} />}
      {asked && (
        <Confirm
          title={t('menu.overwrite.title')}
          confirmLabel={t('menu.overwrite.confirm')}
          onConfirm={() => enter(asked)}
          onCancel={() => setAsked(null)}
        >
          {t(asked === 'expedition' && canContinue ? 'menu.overwrite.body' : 'saves.overBackup')}
          {asked === 'expedition' && canContinue && hasAllWords && <SavedParty />}
        </Confirm>
      )}
    </>
  );
}
