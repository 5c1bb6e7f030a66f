import { memoise, standing, type Drawing } from '../kit/drawing';
import { at } from '../kit/marks';
import { POTION_ICON } from '../potions/potionArt';
import { oldMaster, smith, taxCollector, traveller, wainwright } from './townsfolk';

function apothecary(): string {
  const bottle = at(24, -9, POTION_ICON.markup, 0, 0.45);
  return traveller({ race_id: 'elf', class_id: 'magician', job_id: null }) + bottle;
}

const KEEPERS = {
  heal: oldMaster,
  upgrade: smith,
  shop: taxCollector,
  wagon: wainwright,
  potions: apothecary,
};

/** The villager who offers a service. */
export const keeperArt = memoise((service: keyof typeof KEEPERS): Drawing =>
  standing(KEEPERS[service](), 40, 64, 10),
);
