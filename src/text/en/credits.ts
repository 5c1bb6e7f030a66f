export const credits = {
  title: 'Credits',
  fonts: 'Fonts',
  icons: 'Icons',
  libraries: 'Libraries',
  original: 'The characters, scenery, music and sounds are all made in code.',
  by: 'by {{authors}}',
  iconAuthors: 'by {{authors}} and other contributors. Outlined and recoloured for this game.',
};
