export const credits = {
  title: 'Credits',
  fonts: 'Fonts',
  icons: 'Icons',
  libraries: 'Libraries',
  original:
    'The characters, scenery, music and sounds are drawn and synthesised by the game’s own code.',
  by: 'by {{authors}}',
  iconAuthors:
    'by {{authors}} and the site’s other contributors. Outlined and recoloured for this game.',
};
