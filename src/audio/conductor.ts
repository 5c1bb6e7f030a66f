import { LAYERS, STEADY_DANGER, nextIntensity, openingIntensity, type Intensity } from './layers';
import { barCount, barSeconds, placeOf, type Theme } from './notation';
import { scoreBar } from './score';
import type { Synth } from './synth';

export interface Conductor {
  /** `null` is silence. */
  playTheme: (theme: Theme | null) => void;
  /** Plays a piece once, in the theme's place. The theme then starts afresh. */
  playStinger: (stinger: Theme) => void;
  /** From 0 to 100. It is heard from the next bar that is scheduled. */
  setDanger: (danger: number) => void;
}

interface Performance {
  readonly theme: Theme;
  readonly output: GainNode;
  bar: number;
  barStart: number;
  intensity: Intensity;
}

/** Longer than the second that a hidden page's timers may be kept waiting. */
const LOOKAHEAD_SECONDS = 1.5;
const SCHEDULE_EVERY_MS = 400;
const FADE_SECONDS = 0.3;

/** Decides which bars are played, and hands them to the synthesiser a little ahead of time. */
export function createConductor(bus: AudioNode, synth: Synth): Conductor {
  const { context } = bus;
  /** A theme goes on from the passage that it was left in, so short visits hear all of it too. */
  const bookmarks = new Map<Theme, number>();
  let playing: Performance | undefined;
  let stinger: { output: GainNode; end: number } | undefined;
  let danger = STEADY_DANGER;

  function dangerIn(theme: Theme): number {
    return theme.followsDanger ? danger : STEADY_DANGER;
  }

  function outputFor({ level }: Theme): GainNode {
    const output = new GainNode(context, { gain: level });
    output.connect(bus);
    return output;
  }

  function fadeOut(output: GainNode | undefined): void {
    output?.gain.setTargetAtTime(0, context.currentTime, FADE_SECONDS / 3);
  }

  function scheduleBars(): void {
    if (!playing) return;
    const { theme, output } = playing;
    playing.barStart = Math.max(playing.barStart, context.currentTime);
    while (playing.barStart < context.currentTime + LOOKAHEAD_SECONDS) {
      playing.intensity = nextIntensity(playing.intensity, dangerIn(theme));
      const tones = scoreBar(theme, playing.bar, playing.intensity.layer);
      for (const tone of tones) synth(tone, output, playing.barStart);
      bookmarks.set(theme, playing.bar - placeOf(theme, playing.bar).bar);
      playing.bar += 1;
      playing.barStart += barSeconds(theme);
    }
  }
  setInterval(scheduleBars, SCHEDULE_EVERY_MS);

  function begin(theme: Theme, bar: number): void {
    const barStart = Math.max(context.currentTime + FADE_SECONDS, stinger?.end ?? 0);
    const intensity = openingIntensity(dangerIn(theme));
    playing = { theme, output: outputFor(theme), bar, barStart, intensity };
    scheduleBars();
  }

  return {
    playTheme(theme) {
      if (playing?.theme === theme) return;
      fadeOut(playing?.output);
      playing = undefined;
      if (theme) begin(theme, bookmarks.get(theme) ?? 0);
    },

    playStinger(piece) {
      fadeOut(playing?.output);
      fadeOut(stinger?.output);
      stinger = { output: outputFor(piece), end: context.currentTime };
      for (let bar = 0; bar < barCount(piece); bar += 1) {
        for (const tone of scoreBar(piece, bar, LAYERS.horns)) {
          synth(tone, stinger.output, stinger.end);
        }
        stinger.end += barSeconds(piece);
      }
      if (playing) begin(playing.theme, 0);
    },

    setDanger(next) {
      danger = next;
    },
  };
}
