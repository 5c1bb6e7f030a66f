/** One game-icons.net path on a 512×512 grid, extracted by build/glyphs.ts. */
declare module 'virtual:glyph/*' {
  const path: string;
  export default path;
}

/** The same for every `glyph` that the catalogue names, by name. */
declare module 'virtual:content-glyphs' {
  const paths: Readonly<Record<string, string>>;
  export default paths;
}
