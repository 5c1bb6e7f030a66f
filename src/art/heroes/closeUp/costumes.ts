import { scaled } from '../../kit/marks';
import { PALETTE } from '../../kit/palette';
import { jerkin, leathers, plateArmour, robe, type Garb } from './garb';
import { kiteShield, LONGSWORD, RUNE_SWORD, warHammer } from './gear';
import { WAR_HELMET } from './heads';

/** A class or job in close-up. Whatever is left out is its field outfit's, enlarged. */
export interface Costume {
  garb: Garb;
  /** The colour of its blows. */
  flash: string;
  cape?: string;
  hat?: string;
  weapon?: string;
  offHand?: string;
}

const { gold: GOLD, red: RED, blue: BLUE, bone: BONE, magic: MAGIC } = PALETTE;
const IVORY = '#f6f3ea';
const VENOM = '#8dee3a';
const BRAWLERS_PAULDRON = plateArmour(GOLD, BONE, RED).pauldron;

export const COSTUMES: Readonly<Record<string, Costume>> = {
  warrior: {
    garb: plateArmour('#a9bcd4', GOLD, BLUE),
    flash: '#2fb2ff',
    cape: RED,
    hat: WAR_HELMET,
    weapon: LONGSWORD,
    offHand: kiteShield(BLUE, '#fff'),
  },
  fighter: {
    garb: { ...jerkin(RED, undefined, PALETTE.woodDark), pauldron: BRAWLERS_PAULDRON },
    flash: '#ff5a3c',
    weapon: RUNE_SWORD,
  },
  page: {
    garb: plateArmour(IVORY, GOLD, GOLD),
    flash: GOLD,
    cape: BLUE,
    weapon: scaled(0.8, warHammer({ colour: PALETTE.steel, trim: GOLD })),
    offHand: scaled(1.1, kiteShield(IVORY, RED)),
  },
  spearman: { garb: plateArmour('#1f9fa8', GOLD, RED), flash: '#35e0d0' },

  archer: { garb: jerkin('#1f9160', '#f1dfb0', PALETTE.wood), flash: GOLD },
  hunter: { garb: jerkin('#96582a', '#e8822b', BONE), flash: '#ff9438' },
  sniper: { garb: jerkin('#35579e', '#35579e', GOLD), flash: MAGIC, cape: '#2f3f86' },
  ranger: { garb: jerkin('#e9e0b8', '#14705c', '#14705c'), flash: '#b8e64a', cape: '#14705c' },

  magician: { garb: robe('#6a4fe0', GOLD, RED), flash: '#a97bff' },
  firepoison: { garb: robe(RED, '#ffa62b', VENOM), flash: '#ff7a1f' },
  icelightning: { garb: robe('#58b9f2', '#f2fbff', '#2a55b8'), flash: MAGIC, cape: '#2a55b8' },
  cleric: { garb: robe('#fdf8ea', GOLD, BLUE), flash: '#ffe23d' },

  assassin: { garb: leathers('#4d5273', '#4d5273', RED), flash: '#ff4a6a' },
  venomist: { garb: leathers('#6a3596', '#2a8a6a', VENOM), flash: VENOM },
  shadow: { garb: leathers('#4a3685', '#4a3685', '#c06bff'), flash: '#c06bff' },
  bandit: { garb: leathers('#8c4a28', BONE, RED), flash: GOLD },
};
