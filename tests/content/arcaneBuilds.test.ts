import { describe, expect, it } from 'vitest';
import { attack } from '../../src/content/cards/operations';
import { playBuild } from '../support/builds';
import { endTurn, foe, foeHp } from '../support/duel';

const crowd = () => [foe(999), foe(999), foe(999)];

describe('mana', () => {
  it('overflows onto every enemy with the third card, and again five cards later', () => {
    const guards = ['MagicGuard', 'MagicGuard', 'MagicGuard'];
    expect(playBuild('magician', [guards, guards, guards], crowd()).dealt).toEqual([12, 0, 12]);
  });

  it('keeps what is left over from an overflow', () => {
    const { duel } = playBuild('magician', [['MagicGuard', 'ManaSurge']]);
    expect(duel.state.hero.statuses.mana).toBe(2);
  });

  it('does not overflow if a card spends it first', () => {
    const { duel, dealt } = playBuild('magician', [['MagicGuard', 'MagicGuard', 'PersonalSpace']]);
    expect([duel.state.hero.block, dealt]).toEqual([19, [0]]);
  });
});

describe('tempo', () => {
  it('rises while kinds take turns, from one turn to the next', () => {
    const turns = [
      ['Stab', 'Parry', 'Stab'],
      ['Parry', 'Stab'],
    ];
    expect(playBuild('assassin', turns).dealt).toEqual([14, 9]);
  });

  it('is lost after the second card of a kind', () => {
    expect(playBuild('assassin', [['Stab', 'Stab', 'Stab']]).dealt).toEqual([6 + 7 + 6]);
  });
});

describe('the fire and poison wizard', () => {
  it('sets a burn off six times in a turn', () => {
    const turn = ['Kindling', 'Bellows', 'HotCoals', 'MagicClaw'];
    expect(playBuild('firepoison', [turn]).dealt).toEqual([93]);
  });

  it('gasses a crowd and lights it', () => {
    const turns = [['SwampGas'], ['PoisonBreath', 'Explosion']];
    expect(playBuild('firepoison', turns, crowd()).dealt).toEqual([30, 163]);
  });
});

describe('the ice and lightning wizard', () => {
  it('freezes an enemy, shatters it twice and is not hit back', () => {
    const turn = ['ColdStorage', 'WetFloor', 'ColdShoulder', 'IceSpear', 'IceSpear'];
    const { duel, dealt } = playBuild('icelightning', [turn], [foe(999, [attack(30)])]);
    endTurn(duel);
    expect([dealt, duel.state.hero.hp]).toEqual([[100], 70]);
  });

  it('needs twice the frost to freeze it again', () => {
    const turns = [['WetFloor+'], ['WetFloor+'], ['WetFloor+'], []];
    expect(playBuild('icelightning', turns, [foe(999, [attack(30)])]).duel.state.hero.hp).toBe(40);
  });

  it('pays for each storm with the last one’s overflow', () => {
    const turns = [
      ['BadWiring+', 'BadWiring+'],
      ['StaticCling', 'SevereWeather', 'SevereWeather', 'SevereWeather'],
    ];
    expect(playBuild('icelightning', turns, crowd()).dealt).toEqual([0, 302]);
  });
});

describe('the cleric', () => {
  it('heals at full HP until the enemy dies of it', () => {
    const turns = [['ToughLove', 'ToughLove', 'Heal'], ['MinorMiracle'], ['Heal', 'Heal', 'Heal']];
    expect(playBuild('cleric', turns).dealt).toEqual([24, 36, 60]);
  });

  it('doubles its blessings before a sermon', () => {
    const turns = [['Bless', 'Bless', 'Bless'], ['Bless', 'SecondVerse'], ['LongSermon']];
    expect(playBuild('cleric', turns, crowd()).dealt).toEqual([12, 0, 210]);
  });
});

describe('the venomist', () => {
  it('doubles one dose twice, and hurries it', () => {
    const turns = [['HouseVintage', 'Fester'], ['Fester', 'Rupture', 'HurryAlong'], []];
    expect(playBuild('venomist', turns).dealt).toEqual([14, 96, 0]);
  });

  it('pricks one enemy and poisons them all', () => {
    const turns = [['VenomCoat', 'ToxicCloud'], ['Acupuncture', 'PassItOn'], []];
    expect(playBuild('venomist', turns, crowd()).dealt).toEqual([9, 51, 0]);
  });

  it('leaves a dead enemy’s poison to the others', () => {
    const { duel } = playBuild('venomist', [['LastWill', 'HouseVintage'], []], [foe(3), foe(99)]);
    expect(foeHp(duel)).toEqual([0, 95]);
  });
});

describe('the shadow', () => {
  it('kills from full HP with one card', () => {
    const turns = [
      ['Feint', 'ThrowingStar', 'DarkSight'],
      ['DeathMark', 'Assassinate'],
    ];
    const { duel, dealt } = playBuild('shadow', turns, [foe(100)]);
    expect([dealt, foeHp(duel)]).toEqual([[6, 94], [0]]);
  });

  it('is paid for its dodges twice, and is never touched', () => {
    const turns = [['WrongShadow', 'SmokeBomb'], ['LightsOut', 'NowYouDont'], []];
    const foes = [foe(999, [], [attack(9, { hits: 5 })])];
    const { duel, dealt } = playBuild('shadow', turns, foes);
    expect([dealt, duel.state.hero.hp]).toEqual([[0, 69, 0], 68]);
  });
});

describe('the bandit', () => {
  it('plays nine cards in a turn, and ends with two Savage Blows', () => {
    const turn = ['QuickHands', 'Steal', 'PocketSand', 'CheapShot', 'Feint', 'ThrowingStar'];
    const { dealt } = playBuild('bandit', [[...turn, 'PocketSand', 'SavageBlow', 'SavageBlow']]);
    expect(dealt).toEqual([111]);
  });

  it('throws away a hand and is paid for every card', () => {
    const deck = ['NoQuestions', 'LooseChange', 'LooseChange', 'FellOffAWagon', 'EverythingMustGo'];
    const { dealt } = playBuild('bandit', [['NoQuestions', 'EverythingMustGo']], crowd(), deck);
    expect(dealt).toEqual([117]);
  });
});
