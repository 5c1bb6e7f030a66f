import { memoise, standing, type Drawing } from '../kit/drawing';
import { oldMaster, smith, taxCollector, wainwright } from './townsfolk';

const KEEPERS = { heal: oldMaster, upgrade: smith, shop: taxCollector, wagon: wainwright };

/** The villager who offers a service. */
export const keeperArt = memoise((service: keyof typeof KEEPERS): Drawing =>
  standing(KEEPERS[service](), 40, 64, 10),
);
