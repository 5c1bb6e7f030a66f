import { moduleIcon } from '../../../art/wagon/moduleArt';
import { cardsOfModule, TOP_MODULE_LEVEL } from '../../../rules/battle/modules/definitions';
import type { Catalogue } from '../../../rules/catalogue';
import type { Translator } from '../../../text/translator';
import { scalingNoteOf } from '../../cards/wording';
import { moduleTextOf, MOUNT_BACKDROPS } from '../../cards/moduleWording';
import type { Entry } from '../entry';

export function moduleEntries(catalogue: Catalogue, text: Translator): Entry[] {
  const { t, name, description } = text;
  return Object.values(catalogue.modules).map(({ id, mount, levels }) => ({
    key: `module.${id}`,
    group: t(`wagon.mount.${mount}`),
    name: name('module', id),
    tags: [t(`wagon.mount.${mount}`)],
    picture: () => ({
      drawing: moduleIcon({ module_id: id, level: TOP_MODULE_LEVEL }),
      backdrop: MOUNT_BACKDROPS[mount],
    }),
    description: description('module', id),
    passages: levels.map(({ price }, index) => {
      const fitted = { module_id: id, level: index + 1 };
      return {
        heading: t('wagon.pricedLevel', { level: fitted.level, price }),
        effects: moduleTextOf(catalogue, fitted),
        icon: moduleIcon(fitted),
      };
    }),
    cards: [1, 2].flatMap((level) =>
      cardsOfModule(catalogue.modules, { module_id: id, level }).map((card) => ({
        caption: t('wagon.level', { level }),
        card,
      })),
    ),
    note: scalingNoteOf(text, moduleTextOf(catalogue, { module_id: id, level: 1 })),
  }));
}
