import { describe, expect, it } from 'vitest';
import { cardWorth } from '../../src/bots/duel/cardWorth';
import { CLASS_CARDS } from '../../src/content/cards/classCards';
import { CATALOGUE } from '../../src/content/catalogue';
import { cardsOfferedTo, faceOf } from '../../src/rules/cards/card';
import { describeCard } from '../../src/rules/cards/cardText';
import { printedReader } from '../../src/rules/effects/describe';
import { DUEL_WORDING } from '../../src/rules/effects/sharedOperations';
import { loadTranslator } from '../../src/text/translator';

const english = await loadTranslator('en');
const korean = await loadTranslator('ko');
const reader = printedReader(DUEL_WORDING);
const face = (card_id: string, upgraded = false) => faceOf(CATALOGUE.cards, { card_id, upgraded });

describe('the magician', () => {
  it.each([
    ['EnergyBolt', 'magician', '에너지 볼트', 1, '6 damage'],
    ['MagicGuard', 'magician', '매직 가드', 1, '5 block'],
    ['MagicClaw', 'magician', '매직 클로', 1, '3 damage x2'],
    ['Teleport', 'magician', '텔레포트', 1, '3 block, draw 1'],
    ['Slow', 'magician', '슬로우', 1, '2 weak'],
    ['FireArrow', 'firepoison', '파이어 애로우', 1, '8 damage'],
    ['PoisonBreath', 'firepoison', '포이즌 브레스', 1, '4 poison'],
    ['ElementAmp', 'firepoison', '엘레멘트 앰플', 1, 'each turn, +1 strength'],
    ['ThunderBolt', 'icelightning', '썬더 볼트', 2, '6 damage to all enemies'],
    ['ColdBeam', 'icelightning', '콜드 빔', 2, '7 damage, 2 weak'],
    ['ChillingStep', 'icelightning', '칠링 스텝', 1, '8 block'],
    ['Heal', 'cleric', '힐', 1, 'heal 10'],
    ['Bless', 'cleric', '블레스', 1, '+1 strength, 5 block'],
    ['HolyArrow', 'cleric', '홀리 애로우', 1, '8 damage'],
  ])('has %s', (id, owner, name, cost, text) => {
    expect(face(id)).toMatchObject({ owner, cost });
    expect(korean.name('card', id)).toBe(name);
    expect(describeCard(face(id), reader).map(english.phrase).join(', ')).toBe(text);
  });

  it('starts with five bolts, four guards and a claw', () => {
    expect(CATALOGUE.classes.magician!.startingDeck).toEqual([
      ...Array(5).fill('EnergyBolt'),
      ...Array(4).fill('MagicGuard'),
      'MagicClaw',
    ]);
  });

  it('has Fire Arrow, Thunder Bolt and Heal as its signature cards', () => {
    const jobs = ['firepoison', 'icelightning', 'cleric'].map((id) => CATALOGUE.jobs[id]!);
    expect(jobs.map((job) => job.signatureCard)).toEqual(['FireArrow', 'ThunderBolt', 'Heal']);
  });
});

it.each(Object.values(CATALOGUE.classes))(
  'gives the $id a deck, cards and jobs',
  ({ id, startingDeck }) => {
    const jobs = Object.values(CATALOGUE.jobs).filter(({ classId }) => classId === id);
    expect(new Set(startingDeck.map((cardId) => face(cardId).owner))).toEqual(new Set([id]));
    const offered = cardsOfferedTo(CATALOGUE, { class_id: id, job_id: null });
    expect(offered.length).toBeGreaterThanOrEqual(CATALOGUE.trialsTuning.offerCount);
    expect(jobs).not.toEqual([]);
    for (const job of jobs) expect(face(job.signatureCard).owner).toBe(job.id);
  },
);

it('makes every upgrade an improvement', () => {
  const idle = CLASS_CARDS.filter(({ id }) => cardWorth(face(id, true)) <= cardWorth(face(id)));
  expect(idle).toEqual([]);
});

it('has an encounter for every rung of the ladder, each of one to four enemies', () => {
  const encounters = Object.values(CATALOGUE.encounters);
  const tiers = CATALOGUE.trialsTuning.ladder.flatMap(({ ways }) => ways.map(({ tier }) => tier));
  expect(encounters.map(({ tier }) => tier)).toEqual(expect.arrayContaining(tiers));
  expect(encounters.filter(({ foes }) => foes.length < 1 || foes.length > 4)).toEqual([]);
});
