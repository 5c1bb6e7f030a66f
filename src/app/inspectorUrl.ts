const STATELY = 'https://stately.ai/inspect';
const ON_THIS_MACHINE = /^https?:\/\/(127\.0\.0\.1|localhost)(:\d+)?(\/|$)/;

/** `?inspect=<url>` names a local inspector. No link may send the game's state anywhere else. */
export function inspectorUrl(asked: string): string {
  return ON_THIS_MACHINE.test(asked) ? asked : STATELY;
}
