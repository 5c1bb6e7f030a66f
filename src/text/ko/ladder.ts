import type * as english from '../en/ladder';
import type { Translation } from '../translation';

export const ladder: Translation<typeof english.ladder> = {
  renown: '특성과 위업',
  prize: {
    bounty: '물약 (빈칸이 있으면)',
    gold: '{{gold}}골드',
    relic: '유물',
    job: '전직',
    rest: '이어서 휴식',
    wayside: '이어서 이벤트',
    pedlar: '이어서 행상인',
  },
  tookWay: '{{name}} 쪽 길 선택',
  moveOn: '떠나기',
};

export const pedlar: Translation<typeof english.pedlar> = {
  title: '행상인',
  buy: '구입',
  beltFull: '빈칸 없음',
  sold: '품절',
  bought: '구입: {{name}}',
  says: {
    greeting: '“전부 주인이 조심히 쓰던 물건이오. 뭐, 주인이 있긴 했지.”',
    card: '“지난 손님이 그걸 참 믿었지. 마지막 순간까지.”',
    relic: '“진품 골동품이오. 만드는 걸 내가 직접 봤소.”',
    potion: '“잘 흔들어 드시오. 멀찍이서.”',
    removal: '“돈도 받고 물건도 가져가고. 내가 제일 좋아하는 상품이오.”',
    tooDear: '“외상? 그 직업으로?”',
    thanks: '“환불은 안 되오. 회수는 하지만. 저 위쪽에서.”',
  },
};
