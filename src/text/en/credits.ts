export const credits = {
  title: 'Credits',
  fonts: 'Fonts',
  icons: 'Icons',
  libraries: 'Libraries',
  licences: 'The full licence texts',
  original: 'The characters, scenery, music and sounds are all made in code.',
  by: 'by {{authors}}',
  iconAuthors:
    'is a set made by {{authors}} and others. The icons used here are outlined and recoloured.',
};
