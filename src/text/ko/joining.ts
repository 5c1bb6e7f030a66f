/** Stems that lose their ㄹ before ㅂ니다. */
const STEMS_IN_RIEUL: Readonly<Record<string, string>> = {
  듭: '들',
  겁: '걸',
  엽: '열',
  밉: '밀',
  끕: '끌',
  깝: '깔',
  붑: '불',
  돕: '돌',
};

/** How far a syllable that closes on ㅂ lies from its open form, in Unicode. */
const FINAL_BIEUP = 17;

function stemOf(syllable: string): string {
  if (syllable === '습') return '';
  return STEMS_IN_RIEUL[syllable] ?? String.fromCharCode(syllable.charCodeAt(0) - FINAL_BIEUP);
}

/** A clause that leads on to another: 줍니다 becomes 주고. One with no such verb takes a comma. */
export function leadingOn(clause: string): string {
  const led = clause.replace(/(.)니다(?=( \([^)]*\))?$)/, (_, last: string) => `${stemOf(last)}고`);
  return led === clause ? `${clause},` : led;
}
