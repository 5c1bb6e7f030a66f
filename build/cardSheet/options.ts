/** What a contact sheet shows. */
export interface SheetOptions {
  /** Ids of cards, owners, kinds or rarities; `tactic` for cards with no owner. None means every card. */
  names: string[];
  language: 'en' | 'ko';
  /** Whole cards of this size, where pictures alone are not enough. */
  size?: 'hand' | 'lifted' | 'full';
  /** Every part that a picture can be made of, in place of cards. */
  parts?: boolean;
}
