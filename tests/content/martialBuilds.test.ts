import { describe, expect, it } from 'vitest';
import { attack } from '../../src/content/cards/operations';
import { playBuild } from '../support/builds';
import { foe } from '../support/duel';

const puncher = foe(999, [attack(6)]);
const flurrier = foe(999, [attack(2, { hits: 3 })]);
const three = [foe(999), foe(999), foe(999)];

describe('the warrior', () => {
  it('gains grit from blocked blows, up to 5, and spends it all on Shield Bash', () => {
    const turns = [['IronBody', 'IronBody', 'IronBody'], ['ShieldBash']];
    const { duel, dealt } = playBuild('warrior', turns, [flurrier]);
    expect(dealt).toEqual([0, 8 + 3 * 5]);
    expect(duel.state.hero).toMatchObject({ hp: 80, statuses: { grit: 0 } });
  });

  it('as a fighter, bleeds for strength and minces', () => {
    const turns = [
      ['Berserk', 'Rage', 'UseYourHead', 'BloodPrice'],
      ['*Rage', 'WorkedUp', 'Mincer'],
    ];
    expect(playBuild('fighter', turns, [puncher]).dealt).toEqual([13, 154]);
  });

  it('as a fighter, runs up a tab and settles it', () => {
    const turns = [['TooAngry'], ['OpenTab', 'LastStand', 'LastStand', 'SettleUp']];
    expect(playBuild('fighter', turns, [foe(999, [attack(56)])]).dealt).toEqual([0, 104]);
  });

  it('as a page, keeps its block, doubles it and charges', () => {
    const turns = [
      ['NotMoving', 'Bulwark'],
      ['IronBody', 'SecondCoat'],
      ['NotMoving', 'HolyCharge', 'HolyCharge'],
    ];
    expect(playBuild('page', turns, [puncher]).dealt).toEqual([0, 0, 86]);
  });

  it('as a page, preaches and then collects', () => {
    const turns = [
      ['Retribution', 'FewWords', '*Amen', '*Amen', 'Threaten', 'WarCry'],
      ['*Threaten', 'FinalNotice'],
    ];
    expect(playBuild('page', turns, three).dealt).toEqual([45, 129]);
  });

  it('as a spearman, doubles its thorns and goads everyone onto them', () => {
    const turns = [
      ['PikeWall', 'SpikedMail'],
      ['Bristle', 'SayThatAgain', 'SayThatAgain'],
    ];
    expect(playBuild('spearman', turns, three).dealt).toEqual([0, 216]);
  });

  it('as a spearman, lives at full grit until it leaps', () => {
    const turns = [
      ['SetSpear', 'OldSoldier', 'Skewer'],
      ['IsThatAll', 'Impale', 'PoleVault'],
    ];
    expect(playBuild('spearman', turns, [puncher]).dealt).toEqual([12, 94]);
  });
});

describe('the archer', () => {
  it('gains poise from the turn and from Skills, and looses it all with the next Attack', () => {
    const { dealt } = playBuild('archer', [['Sidestep', 'ArrowShot', 'ArrowShot']]);
    expect(dealt).toEqual([9 + 6]);
  });

  it('loses poise to each blow that hurts, and none to a blow that is blocked', () => {
    const poiseAfter = (turn: string[]) =>
      playBuild('archer', [turn, []], [flurrier]).duel.state.hero.statuses.poise;
    expect(poiseAfter(['Sidestep', 'Sidestep'])).toBe(4);
    expect(poiseAfter(['Sidestep'])).toBe(2);
  });

  it('as a hunter, names its quarry and darkens the sky', () => {
    const turns = [['OpenSeason', 'OpenSeason', 'HuntingHawk'], ['BlotTheSun']];
    expect(playBuild('hunter', turns, three).dealt).toEqual([60, 432]);
  });

  it('as a hunter, never shoots, and so never loses its poise', () => {
    const turns = [
      ['GoodDog', 'DuckBlind', 'TakeAim'],
      ['SuspiciousHam', 'WatchYourStep', 'DeepHole'],
    ];
    const { duel, dealt } = playBuild('hunter', turns, three);
    expect(dealt).toEqual([22, 126]);
    expect(duel.state.hero.statuses.poise).toBe(4);
  });

  it('as a sniper, multiplies one shot by poise, focus and vulnerability', () => {
    const turns = [['MarkedShot', 'DeadEye', 'TakeAim'], ['FullStop']];
    expect(playBuild('sniper', turns).dealt).toEqual([6, 162]);
  });

  it('as a sniper, fetches one bolt back as it grows', () => {
    const again = ['WalkOfShame', '?LuckyBolt', '*LuckyBolt'];
    const turns = [
      ['LuckyBolt', ...again, ...again],
      ['*LuckyBolt', ...again.with(0, '*WalkOfShame'), ...again.with(0, '*WalkOfShame')],
    ];
    expect(playBuild('sniper', turns).dealt).toEqual([44, 100]);
  });

  it('as a ranger, turns hits into dodge and dodge into strength', () => {
    const turns = [['HitAndRun', 'MissedMe'], ['ThinAir'], ['Strafe', 'Strafe', 'PartingShot']];
    const { duel, dealt } = playBuild('ranger', turns, [flurrier]);
    expect(dealt).toEqual([0, 0, 109]);
    expect(duel.state.hero.hp).toBe(70);
  });

  it('as a ranger, throws its whole hand at the enemy', () => {
    const deck = ['Littering', 'EmptyQuiver', 'Misfire', 'Misfire', 'Misfire', 'Misfire'];
    expect(playBuild('ranger', [['Littering'], ['EmptyQuiver']], three, deck).dealt).toEqual([
      0, 132,
    ]);
  });
});
