import { describe, expect, it } from 'vitest';
import * as korean from '../../src/text/ko/words';
import { PARTICLES, withParticle } from '../../src/text/ko/particles';
import { loadTranslator } from '../../src/text/translator';
import { flatten } from './flatten';

const [en, ko] = await Promise.all([loadTranslator('en'), loadTranslator('ko')]);

describe('a translator', () => {
  it('renders nested phrases first, so that the particle agrees with them', () => {
    const about = (store: string) => ({
      key: 'saves.unreadable',
      values: { store: { key: `saves.store.${store}` } },
    });
    expect(en.phrase(about('run'))).toBe('Your expedition could not be read.');
    expect(ko.phrase(about('run'))).toBe('원정 기록을 읽을 수 없습니다.');
    expect(ko.phrase(about('journal'))).toBe('진행 중인 전투를 읽을 수 없습니다.');
  });

  it('joins a list of phrases', () => {
    const bus = [{ key: 'settings.music' }, { key: 'settings.effects' }];
    expect(en.t('settings.mute', { bus })).toBe('Mute Music, Effects');
  });

  it.each(['<b>&"', '{{key}}', '$t(menu.title)', "$& $' $$"])(
    'leaves the name %s as it is',
    (action) => {
      expect(en.t('settings.rebind', { action, key: 'K' })).toBe(`${action}: K`);
    },
  );

  it('names content by its kind and id', () => {
    expect([en.name('enemy', 'goblin'), ko.name('enemy', 'goblin')]).toEqual(['Goblin', '고블린']);
  });

  it('knows which keys it has', () => {
    expect([en.has('menu.title'), en.has('menu.nothing')]).toEqual([true, false]);
  });
});

describe('Korean', () => {
  it.each([
    ['고블린', '이/가', '고블린이'],
    ['늑대', '을/를', '늑대를'],
    ['활', '으로/로', '활로'],
    ['철검 +3', '을/를', '철검 +3을'],
    ['2', '와/과', '2와'],
    ['Rowan', '은/는', 'Rowan은'],
    ['Mira', '이/가', 'Mira가'],
    ['Jack', '이/가', 'Jack이'],
    ['Robert', '이/가', 'Robert가'],
    ['“화살”', '을/를', '“화살”을'],
  ] as const)('gives %s the right form of %s', (word, particle, expected) => {
    expect(withParticle(word, particle)).toBe(expected);
  });

  it('asks only for particles that it can choose', () => {
    const formats = flatten(korean).flatMap(([, text]) => [
      ...text.matchAll(/{{\w+, *(\S+\/\S+?)}}/g),
    ]);
    expect(PARTICLES).toEqual(expect.arrayContaining(formats.map(([, format]) => format)));
  });
});
