import gameIcons from '@iconify-json/game-icons/icons.json' with { type: 'json' };

const ICONS: Readonly<Record<string, { body: string }>> = gameIcons.icons;

/** The path of an icon from game-icons.net, if there is one of that name. */
export function gameIconPath(name: string): string | undefined {
  return ICONS[name]?.body.match(/ d="([^"]+)"/)?.[1];
}
