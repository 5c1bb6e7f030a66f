import { expect, it } from 'vitest';
import { phrase } from '../../src/rules/core/phrase';
import { sentenceOf } from '../../src/text/sentences';
import { loadTranslator } from '../../src/text/translator';
import { shortFigureOf } from '../../src/ui/battle/hand/mainFigure';

const [english, korean] = await Promise.all([loadTranslator('en'), loadTranslator('ko')]);
const block = (amount: number | string) => phrase('op.block', { amount });

it('shows one figure where only rounding differs, and keeps a real range', () => {
  expect(sentenceOf(english, block('408~409'))).toBe('Gain 408 Block.');
  expect(sentenceOf(english, block('3–4'))).toBe('Gain 3–4 Block.');
  expect(shortFigureOf('en', '178–713')).toBe('178+');
});

it('shortens a figure past 999, or 9999 in Korean, and never rounds it up', () => {
  const figures = [999, 1000, 1299, 9999, 10_000, 19_999, '2500–4000'];
  const shortened = (language) => figures.map((each) => shortFigureOf(language, each));
  expect(shortened('en')).toEqual(['999', '1K', '1.2K', '9.9K', '10K', '19K', '2.5K+']);
  expect(shortened('ko')).toEqual(['999', '1000', '1299', '9999', '1만', '1.9만', '2500+']);
});

it('never lets a line break between a figure and its unit', () => {
  expect(english.t('run.end.horde', { seconds: 40 })).toContain('40\u00a0s.');
  expect(english.t('run.end.minutes', { number: 21 })).toBe('21\u00a0min in battle');
  expect(english.t('run.end.culprits', { enemies: '3 skeletons' })).toContain('3 skeletons');
});

it('counts a moment with an ordinal', () => {
  const onHit = (every: number) =>
    phrase('on.hit', { effect: phrase('trigger.every', { every, effect: [block(2)] }) });
  expect(sentenceOf(english, onHit(3))).toBe('Every 3rd hit, gain 2 Block.');
  expect(sentenceOf(english, onHit(12))).toBe('Every 12th hit, gain 2 Block.');
  expect(sentenceOf(korean, onHit(4))).toBe('4번째 적중마다 방어를 2 얻습니다.');
});
