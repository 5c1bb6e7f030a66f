import { useSyncExternalStore, type ReactElement, type ReactNode } from 'react';
import { ICONS } from '../../art/icons/icons';
import {
  finishLessons,
  LESSONS,
  lessonsLeft,
  onLessonsChanged,
  restartLessons,
} from '../../save/hints';
import { RESOLUTIONS } from '../../save/settings';
import { definitionOf, LANGUAGES, type Language } from '../../text/language';
import { Button } from '../kit/Button';
import { Choice } from '../kit/Choice';
import { usePageFullscreen } from '../kit/fullscreen';
import { replaceAddress } from '../kit/input/browserBack';
import { useNotify } from '../kit/Notices';
import { useReducedMotion, useSettings, useStorage, useText } from '../kit/services';
import { Slider } from '../kit/Slider';
import { Switch } from '../kit/Switch';

function Row({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <div className="flex flex-1 items-center justify-between gap-2">
      <span className="text-[22px] whitespace-nowrap compact:text-base">{label}</span>
      <div className="flex max-w-100 flex-1 items-center justify-end gap-3 compact:max-w-85 compact:gap-2">
        {children}
      </div>
    </div>
  );
}

function VolumeRow({ bus }: { bus: 'music' | 'effects' }): ReactElement {
  const { t } = useText();
  const [settings, change] = useSettings();
  const { volume, muted } = settings[bus];
  const label = t(`settings.${bus}`);
  const percent = Math.round(volume * 100);
  return (
    <Row label={label}>
      <Slider
        label={label}
        value={percent}
        onChange={(next) => change({ [bus]: { volume: next / 100, muted } })}
        className={muted ? 'grow grayscale' : 'grow'}
      />
      <span className="w-10 text-right text-xl compact:w-7 compact:text-base">{percent}</span>
      <Button
        size="small"
        icon={muted ? ICONS.muted : ICONS.sound}
        aria-label={t('settings.mute', { bus: label })}
        aria-pressed={muted}
        onClick={() => change({ [bus]: { volume, muted: !muted } })}
        className="h-10 w-17"
      />
    </Row>
  );
}

function LessonsRow(): ReactElement {
  const { t } = useText();
  const storage = useStorage();
  const notify = useNotify();
  const left = useSyncExternalStore(onLessonsChanged, () => lessonsLeft(storage).length);

  function restart(): void {
    restartLessons(storage);
    notify(t('lessons.setting.restarted'));
  }
  return (
    <Row label={t('lessons.setting.title')}>
      <Button size="small" disabled={left === 0} onClick={() => finishLessons(storage, LESSONS)}>
        {t('lessons.setting.skip')}
      </Button>
      <Button size="small" disabled={left === LESSONS.length} onClick={restart}>
        {t('lessons.setting.restart')}
      </Button>
    </Row>
  );
}

export function GeneralSettings(): ReactElement {
  const { t, language } = useText();
  const notify = useNotify();
  const [settings, change] = useSettings();
  const fullscreen = usePageFullscreen();
  const reducedMotion = useReducedMotion();

  async function setFullscreen(wanted: boolean): Promise<void> {
    try {
      await (wanted ? document.documentElement.requestFullscreen() : document.exitFullscreen());
      change({ fullscreen: wanted });
    } catch {
      notify(t('settings.fullscreenRefused'));
    }
  }

  function setLanguage(chosen: Language): void {
    // A language in the address would go on overruling the choice.
    const address = new URL(location.href);
    address.searchParams.delete('lang');
    replaceAddress(address);
    change({ language: chosen });
  }

  return (
    <div className="flex min-h-full flex-col divide-y-2 divide-dashed divide-[#dfbf80]">
      <Row label={t('settings.resolution')}>
        <Choice
          label={t('settings.resolution')}
          options={RESOLUTIONS.map((value) => ({
            value,
            label: value === 'window' ? t('settings.fillWindow') : value,
          }))}
          value={settings.resolution}
          onChange={(resolution) => change({ resolution })}
          className="grow"
        />
      </Row>
      {document.fullscreenEnabled && (
        <Row label={t('settings.fullscreen')}>
          <Switch
            label={t('settings.fullscreen')}
            checked={fullscreen}
            onChange={(wanted) => void setFullscreen(wanted)}
          />
        </Row>
      )}
      <VolumeRow bus="music" />
      <VolumeRow bus="effects" />
      <Row label={t('settings.language')}>
        <Choice
          label={t('settings.language')}
          options={LANGUAGES.map((value) => ({ value, label: definitionOf(value).name }))}
          value={language}
          onChange={setLanguage}
          className="grow"
        />
      </Row>
      <Row label={t('settings.reducedMotion')}>
        <Switch
          label={t('settings.reducedMotion')}
          checked={reducedMotion}
          onChange={(reduced) => change({ reduced_motion: reduced })}
        />
      </Row>
      <Row label={t('settings.slowAiming')}>
        <Switch
          label={t('settings.slowAiming')}
          checked={settings.slow_aiming}
          onChange={(slows) => change({ slow_aiming: slows })}
        />
      </Row>
      <LessonsRow />
    </div>
  );
}
