import type * as english from '../en/heroKinds';
import type { Translation } from '../translation';

export const race: Translation<typeof english.race> = {
  human: { name: '인간', description: '무엇이든 두루 잘하고, 선택지를 더 많이 찾아냅니다.' },
  elf: { name: '엘프', description: '레벨이 오를수록 멀리 닿고, 적이 많을수록 강해집니다.' },
  dwarf: { name: '드워프', description: '튼튼하고, 덩치 큰 적만 보면 오기가 납니다.' },
  demon: { name: '악마', description: '적을 쓰러뜨릴수록 사나워집니다.' },
};

export const heroClass: Translation<typeof english.heroClass> = {
  warrior: { name: '전사', description: '두꺼운 갑옷으로 전선을 지키며 적을 하나씩 벱니다.' },
  archer: { name: '궁수', description: '빠른 화살로 먼 곳의 적을 하나씩 쓰러뜨립니다.' },
  magician: {
    name: '마법사',
    description: '갑옷이 통하지 않는 마법으로 무리를 한꺼번에 공격합니다.',
  },
  assassin: { name: '암살자', description: '바짝 붙어 빠르게 찌르고, 치명타가 자주 터집니다.' },
};
