import { heroPortrait } from '../../../art/heroes/heroFigure';
import { ICONS } from '../../../art/icons/icons';
import { itemArt } from '../../../art/items/itemArt';
import type { Drawing } from '../../../art/kit/drawing';
import { potionArt } from '../../../art/potions/potionArt';
import { clothOf, scarBadge, traitMedal } from '../../../art/renown/medals';
import { fittedWagonArt, moduleIcon } from '../../../art/wagon/moduleArt';
import type { Catalogue } from '../../../rules/catalogue';
import { lookup } from '../../../rules/core/table';
import { heroOf } from '../../../rules/expedition/party';
import { roadReader } from '../../../rules/expedition/roadReader';
import type { Expedition, Reward, RunHero } from '../../../rules/expedition/state';
import { healthOnRevival } from '../../../rules/expedition/visit';
import { fittedModule, mountOf } from '../../../rules/expedition/wagonModules';
import { raceAndClassName } from '../../../text/heroName';
import { paragraphOf, sentenceOf } from '../../../text/sentences';
import type { Translator } from '../../../text/translator';
import { perksTextOf } from '../../cards/wording';
import { itemBonusesOf, itemNameOf, itemSpecialsOf } from '../../heroes/itemWording';
import { RARITY_BACKDROPS } from '../../heroes/rarity';
import {
  moduleFieldTextOf,
  moduleNameOf,
  MOUNT_BACKDROPS,
  tradeInNoteOf,
} from '../../cards/moduleWording';
import { traitTextOf } from '../../heroes/renownWording';
import { POTION_BACKDROP, potionTextOf } from '../../potions/potionWording';
import { nameOf } from '../../run/runWording';
import { levelGainsOf } from './levelGains';

/** A reward that has no card of its own. */
export type Boon = Exclude<Reward, { kind: 'card' | 'card_upgrade' | 'relic' }>;

export interface Face {
  drawing: Drawing;
  backdrop: string;
  title: string;
  lines: string[];
  /** A portrait brings its own backdrop, and fills the frame. */
  isPortrait?: boolean;
}

export function faceOf(catalogue: Catalogue, text: Translator, run: Expedition, boon: Boon): Face {
  const { t } = text;
  const plain = (drawing: Drawing, backdrop: string, title: string, line: string): Face => ({
    drawing,
    backdrop,
    title,
    lines: [line],
  });
  const portrait = (hero: RunHero, title: string, line: string): Face => ({
    ...plain(heroPortrait(hero, 'bust'), '#3f86c4', title, line),
    isPortrait: true,
  });
  switch (boon.kind) {
    case 'item':
    case 'item_upgrade':
      return {
        drawing: itemArt(boon.item.item_id),
        backdrop: RARITY_BACKDROPS[lookup(catalogue.items, boon.item.item_id).rarity],
        title: itemNameOf(text, boon.item),
        lines: [
          ...itemBonusesOf(catalogue, boon.item),
          ...itemSpecialsOf(catalogue, boon.item),
        ].map((each) => sentenceOf(text, each)),
      };
    case 'module': {
      const isUpgrade = (fittedModule(run, boon.module_id)?.level ?? boon.level) < boon.level;
      return {
        drawing: moduleIcon(boon),
        backdrop: MOUNT_BACKDROPS[mountOf(catalogue, boon.module_id)],
        title: isUpgrade
          ? t('wagon.upgradeOffer', {
              name: text.name('module', boon.module_id),
              level: boon.level,
            })
          : moduleNameOf(text, boon),
        lines: [
          ...moduleFieldTextOf(catalogue, run, boon).map((each) => sentenceOf(text, each)),
          ...(run.run_state.pending.kind === 'reward'
            ? tradeInNoteOf(catalogue, text, run, boon)
            : []),
        ],
      };
    }
    case 'potion':
      return {
        drawing: potionArt(boon.potion_id),
        backdrop: POTION_BACKDROP,
        title: text.name('potion', boon.potion_id),
        lines: potionTextOf(
          catalogue,
          boon.potion_id,
          'field',
          roadReader(catalogue, run, null),
        ).map((each) => sentenceOf(text, each)),
      };
    case 'gold':
      return plain(
        ICONS.coin,
        '#c9741a',
        t('run.boon.gold', { amount: boon.amount }),
        t('run.boon.goldUse'),
      );
    case 'trait': {
      const name = nameOf(text, heroOf(run, boon.hero_id));
      const title = t('renown.gained', { name, what: text.name('trait', boon.trait_id) });
      const bearer = roadReader(catalogue, run, boon.hero_id);
      const line = paragraphOf(text, traitTextOf(catalogue, boon.trait_id, 'field', bearer));
      return plain(traitMedal(boon.trait_id), clothOf(boon.trait_id), title, line);
    }
    case 'scar': {
      const { id, gift, toll } = lookup(catalogue.scars, boon.scar_id);
      const name = nameOf(text, heroOf(run, boon.hero_id));
      return {
        drawing: scarBadge(id),
        backdrop: '#5d6677',
        title: t('renown.gained', { name, what: text.name('scar', id) }),
        lines: [gift, toll].map((perks) => paragraphOf(text, perksTextOf(perks))),
      };
    }
    case 'plating':
      return plain(
        fittedWagonArt(run.run_state.modules),
        '#3fae5a',
        t('run.boon.plating'),
        t('run.boon.platingBy', { amount: boon.amount }),
      );
    case 'attribute': {
      const title = `${t(`sheet.stat.${boon.attribute}`)} +${boon.amount}`;
      return plain(ICONS.up, '#d9482f', title, t('run.boon.forGood'));
    }
    case 'level': {
      const { hero_id, level, from = Math.max(1, level - 1) } = boon;
      const hero = heroOf(run, hero_id);
      const line = t('run.boon.level.line', {
        name: nameOf(text, hero),
        before: from,
        gains: levelGainsOf(catalogue, text, run, { ...hero, level }, from),
      });
      return portrait(hero, t('run.boon.level.title', { level }), line);
    }
    default: {
      const hero = heroOf(run, boon.hero_id);
      const values = {
        name: nameOf(text, hero),
        kind: raceAndClassName(text, hero),
        // An offer says what a revival will give, and a result what the hero has by then.
        health: hero.is_dead ? healthOnRevival(catalogue, hero) : hero.current_health,
        most: hero.max_health,
      };
      const [title, line] = [
        t(`run.boon.${boon.kind}.title`, values),
        t(`run.boon.${boon.kind}.line`, values),
      ];
      return portrait(hero, title, line);
    }
  }
}
