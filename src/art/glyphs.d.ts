/** One game-icons.net path on a 512×512 grid, extracted by build/glyphs.ts. */
declare module 'virtual:glyph/*' {
  const path: string;
  export default path;
}
