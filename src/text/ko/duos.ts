import type * as english from '../en/duos';
import type { Translation } from '../translation';

export const duos: Translation<typeof english.duos> = {
  DwarfCannon: { name: '드워프 대포' },
  HoldThisRod: { name: '이것 좀 들고 있어' },
  AppleShot: { name: '사과 맞히기' },
  ClayPigeons: { name: '날려, 쏴!' },
  SpecialDelivery: { name: '총알 배송' },
  GroupHug: { name: '다 같이 안아 보자' },
  GrandFinale: { name: '불꽃놀이' },
  OpinionatedArrow: { name: '고집 센 화살' },
  FriendlyWager: { name: '누가 더 잡나' },
  EmptyYourPockets: { name: '주머니 털기' },
  SawnInHalf: { name: '절단 마술' },
  IsThisYourCard: { name: '이 카드 맞죠?' },
};
