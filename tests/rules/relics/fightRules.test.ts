import { attack, block } from '../../../src/content/cards/operations';
import type { DuelSetup } from '../../../src/rules/duel/definitions';
import { applyCommand } from '../../../src/rules/duel/duel';
import type { DuelState } from '../../../src/rules/duel/state';
import { holdsInDuels, RULE_NAMES, type RuleChanges } from '../../../src/rules/effects/ruleChanges';
import { endTurn, foe, play } from '../../support/duel';
import { duelUnder } from '../../support/madeUp';
import { proveRules } from '../../support/ruleProofs';

interface Scene extends Partial<Omit<DuelSetup, 'deck'>> {
  deck?: string[];
  foes?: ReturnType<typeof foe>[];
}

/** Plays cards by id, ends the turn at `end` and uses a potion at `drink`, and then reads the duel. */
function after(steps: string[], read: (state: DuelState) => unknown, scene: Scene = {}) {
  const { deck = steps.filter((step) => /^[A-Z]/.test(step)), foes, ...own } = scene;
  return (rules: RuleChanges) => {
    const duel = duelUnder(rules, deck, foes, own);
    for (const step of steps) {
      if (step === 'end') endTurn(duel);
      else if (step === 'drink') applyCommand(duel, { type: 'usePotion', pocket: 0 });
      else play(duel, step);
    }
    return read(duel.state);
  };
}

const copies = (count: number, id: string) => Array<string>(count).fill(id);
const energy = ({ piles }: DuelState) => piles.energy;
const inHand = ({ piles }: DuelState) => piles.hand.length;
const dealt = ({ foes }: DuelState) => foes.map(({ hp, maxHp }) => maxHp - hp);
const heroHp = ({ hero }: DuelState) => hero.hp;
const heroBlock = ({ hero }: DuelState) => hero.block;
const IRON = { potions: ['liquid_iron'] };

proveRules(RULE_NAMES.filter(holdsInDuels), {
  energyKept: [2, after(['end'], energy), 3, 5],
  blockKept: [50, after(['Guard', 'end'], heroBlock), 0, 5],
  cardsRetained: [
    2,
    after(['end'], ({ piles }) => piles.draw.length, { deck: copies(20, 'Hit') }),
    10,
    12,
  ],
  smallerHand: [1, after([], inHand, { deck: copies(9, 'Hit') }), 5, 4],
  drawsBarred: [1, after(['Peek'], inHand, { deck: copies(9, 'Peek') }), 5, 4],
  drawnUpgraded: [1, after(['Hit'], dealt), [10], [13]],
  reshuffleEnergy: [1, after(['Hit', 'end'], energy), 3, 4],
  exhaustedReturn: [1, after(['Once', 'Once', 'end'], inHand), 0, 1],
  burdensBurn: [1, after([], inHand, { deck: ['Gash', 'Gash', 'Hit'] }), 3, 1],
  burdenEnergy: [1, after([], energy, { deck: ['Gash', 'Gash', 'Hit'] }), 3, 5],
  firstCardTwice: [1, after(['Hit', 'Hit'], dealt), [20], [30]],
  bonusX: [2, after(['Flurry'], dealt), [3], [5]],
  heavyCardDamage: [50, after(['Smash', 'Hit'], dealt), [20], [25]],
  freeCardDamage: [50, after(['Jab', 'Hit'], dealt), [20], [25]],
  blockPierced: [1, after(['end', 'Hit'], dealt, { foes: [foe(50, [block(8)])] }), [2], [10]],
  overkillSpills: [
    1,
    after(['Hit'], dealt, { foes: [foe(3), foe(4), foe(9)] }),
    [3, 0, 0],
    [3, 4, 3],
  ],
  poisonLasts: [1, after(['Taint', 'end', 'end'], dealt), [5], [6]],
  hexesLast: [1, after(['Taint', 'end', 'end'], ({ foes }) => foes[0]!.statuses.weak), 0, 1],
  overhealBlocks: [1, after(['Mend'], heroBlock, { hp: 67 }), 0, 7],
  healingBarred: [1, after(['Mend'], heroHp, { hp: 40 }), 50, 40],
  heaviestBlow: [10, after(['end'], heroHp, { foes: [foe(9, [attack(30)])] }), 40, 63],
  potionsTwice: [1, after(['drink'], heroBlock, IRON), 16, 32],
  potionEnergy: [2, after(['drink'], energy, IRON), 3, 5],
  potionsBarred: [1, after(['drink'], ({ potions }) => potions, IRON), [null], ['liquid_iron']],
});
