import type { Config } from 'tailwindcss';
import { INK, PALETTE } from './src/art/kit/palette';

export default {
  content: ['./index.html', './src/**/*.tsx'],
  theme: {
    extend: {
      colors: {
        ink: INK,
        paper: PALETTE.paper,
        bone: PALETTE.bone,
        steel: PALETTE.steel,
        magic: PALETTE.magic,
        select: PALETTE.select,
        well: '#3d2617',
        // Text on wood and in wells.
        cream: '#fff6dc',
        gold: '#ffd84a',
        good: '#9bf06a',
        bad: '#ff8a7a',
        // Text on paper.
        umber: '#4a2c17',
        faded: '#7a5630',
        gain: '#17701f',
        loss: '#b5261b',
      },
      fontFamily: { sans: ['Jua', 'Gowun Dodum', 'sans-serif'] },
    },
  },
} satisfies Config;
