/** By relic id: a `virtual:glyph` path and its colour. */
export type RelicPictures = Readonly<Record<string, readonly [glyph: string, colour: string]>>;
