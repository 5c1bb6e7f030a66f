import { at, cel, flat, inked, line, rod } from '../kit/marks';
import { PALETTE, shade } from '../kit/palette';
import { box, ellipse, star } from '../kit/paths';

// Weapons are markup, drawn upright with the grip at the origin. Bows and arrows point right.

const BLADE = '#e4f0f7';

export function sword(blade = BLADE, hilt: string = PALETTE.gold): string {
  return (
    rod('M0 3V-3', PALETTE.woodDark, 2) +
    inked('M-2.6-4L-3.2-19L0-24.5L3.2-19L2.6-4Z', blade) +
    flat('M0-4.5V-23.5L2.7-19L2.1-4.5Z', shade(blade, 0.25)) +
    cel(box(-5.5, -5.5, 11, 3, 1.4), hilt, 0.8) +
    inked(ellipse(0, 4.2, 1.7), hilt)
  );
}

export function greatsword(blade = BLADE, groove: string = PALETTE.red): string {
  return (
    rod('M0 5V-3', PALETTE.woodDark, 2.2) +
    inked('M-3.6-4L-4.8-23L0-30L4.8-23L3.6-4Z', blade) +
    flat('M0-4.5V-29L4.3-23L3.1-4.5Z', shade(blade, 0.25)) +
    line('M0-7V-21', groove, 1.6) +
    cel('M-7.5-8L-4-6H4L7.5-8L6-3H-6Z', PALETTE.gold, 0.8) +
    inked(ellipse(0, 6, 1.9), groove)
  );
}

export function dagger(blade = BLADE): string {
  return (
    rod('M0 3V-2', '#5a2b3a', 1.8) +
    cel('M-2-3Q-3-10 2-16Q3.5-9 2-3Z', blade, 1.2) +
    rod('M-3-3H3', PALETTE.gold, 1)
  );
}

export function scimitar(blade = BLADE): string {
  return (
    rod('M0 3V-2', PALETTE.woodDark, 1.8) +
    cel('M-1.6-3Q0-11-3.5-16L-2-18L-4-24Q8-16 2-3Z', blade, 1.3) +
    rod('M-3.5-3H3.5', PALETTE.gold, 1.2)
  );
}

export function axe(blade = '#97a3b3'): string {
  return (
    rod('M0 7V-23', PALETTE.woodDark, 2.2) +
    cel(
      'M-3-21H2Q6-22 8-26Q15-17 8-8Q6-13 2-15H-3Z',
      blade,
      1.5,
      line('M8.3-25Q14-17 8.3-9', '#fff', 2.6),
    )
  );
}

export function hammer(head: string = PALETTE.steel): string {
  const bands = line('M-4.5-25V-12M4.5-25V-12', PALETTE.gold, 1.8);
  return (
    rod('M0 5V-15', PALETTE.woodDark, 2) +
    inked('M-2-23L0-28L2-23Z', PALETTE.gold) +
    cel(box(-8, -23.5, 16, 10, 2), head, 1.6, bands)
  );
}

export function spear(tassel: string = PALETTE.red): string {
  return (
    rod('M0 11V-20', PALETTE.wood, 1.6) +
    inked('M0-21L-4.5-14L-1-16L0-13L1.5-16L4-14.5Z', tassel, 0.8) +
    cel('M0-20L-3.4-24L0-33L3.4-24Z', BLADE, 1.2)
  );
}

export const ARROW =
  rod('M-9 0H7', '#e8c487', 0.8) +
  inked('M6-2.4L11.5 0L6 2.4Z', PALETTE.steel, 0.8) +
  inked('M-11-2.4H-7.5L-5.5 0L-7.5 2.4H-11L-9.5 0Z', PALETTE.red, 0.7);

/** `pull` is how far the string is drawn back; a drawn bow holds an arrow. */
export function bow(pull = 0, wood = '#d98f36'): string {
  return (
    line(`M-4-13L${-4 - pull} 0L-4 13`, PALETTE.bone, 0.8) +
    cel('M-5.5-15Q5-10 2.5 0Q5 10-5.5 15L-4.5 12Q1 7-.8 0Q1-7-4.5-12Z', wood, 0.8) +
    (pull ? at(5 - pull, 0, ARROW) : '')
  );
}

export function crossbow(pull = 0): string {
  return (
    line(`M7-11L${6 - pull} -2L7 7`, PALETTE.bone, 0.8) +
    cel('M-9-3.5H15V-.5H-2L-8 3Z', PALETTE.wood, 1) +
    cel('M6-12Q19-2 6 8Q13-2 6-12Z', PALETTE.steel, 0.8) +
    (pull ? at(10, -3, ARROW, 0, 0.8) : '')
  );
}

const CRYSTAL = cel('M0-28L4-21.5L0-16L-4-21.5Z', PALETTE.magic, 1.5);

/** `tip` is drawn about (0, -22). */
export function staff(tip = CRYSTAL, wood: string = PALETTE.wood): string {
  return rod('M0 11V-16', wood, 1.8) + tip + rod('M-4-18.5Q0-12.5 4-18.5', PALETTE.gold, 1.1);
}

export function shield(
  field: string = PALETTE.blue,
  emblem = '#fff',
  rim: string = PALETTE.gold,
): string {
  return (
    cel('M-6.5-6.5Q0-8.5 6.5-6.5Q7.5 4 0 8.5Q-7.5 4-6.5-6.5Z', rim, 1) +
    cel(
      'M-4.5-4.9Q0-6.3 4.5-4.9Q5 2.8 0 6Q-5 2.8-4.5-4.9Z',
      field,
      1.4,
      flat(star(0, -0.5, 3.8, 1.4, 4), emblem),
      { outline: 0.6 },
    )
  );
}

export function buckler(wood: string = PALETTE.wood): string {
  const planks =
    line('M-2.5-7V7M2.5-7V7', shade(wood, 0.45), 0.7) + line(ellipse(0, 0, 6.5), PALETTE.iron, 2.4);
  return cel(ellipse(0, 0, 6.5), wood, 1.2, planks) + inked(ellipse(0, 0, 1.8), PALETTE.steel, 0.7);
}
