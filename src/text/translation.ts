/** The shape of some English words in Korean, which has no singular (`_one`) forms. */
export type Translation<Words> = {
  readonly [
    Key in keyof Words as Key extends `${string}_one` ? never : Key
  ]: Words[Key] extends string ? string : Translation<Words[Key]>;
};
