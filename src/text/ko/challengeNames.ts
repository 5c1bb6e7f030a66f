import type * as english from '../en/challengeNames';
import type { Translation } from '../translation';

export const challengeName: Translation<typeof english.challengeName> = {
  meadow_road: { siege: '문 앞의 늑대', puzzle: '진흙과 화약' },
  twin_trails: { siege: '이중 예약', puzzle: '깡통 따기' },
  bat_hollow: { siege: '머리 조심', puzzle: '화살은 품절' },
  ogre_gate: { siege: '젤리 다음은 폭죽', puzzle: '슬라임 한 숟갈씩' },
  frozen_fork: { siege: '싸늘한 방문객', puzzle: '유령 같은 건 없다' },
  harpy_pass: { siege: '아래는 엄니, 위는 발톱', puzzle: '활 없이 새 잡기' },
  glacier_cross: { siege: '빙하도 움직인다', puzzle: '얼음은 깨야 제맛' },
  lich_court: { siege: '전원 기립', puzzle: '도로 묻어 드립니다' },
  cinder_split: { siege: '양쪽에 불났다', puzzle: '포성 금지 구역' },
  iron_march: { siege: '중장비 통행', puzzle: '열 번 찍으면' },
  three_gates: { siege: '문이란 문은 다', puzzle: '거리 두기' },
  demon_throne: { siege: '전 직원 출근', puzzle: '검과 마법과 비룡' },
  miller_race: { siege: '급한 돼지들', puzzle: '멀리서 굽는 돼지' },
  elder_grove: { siege: '버섯 철', puzzle: '손으로 김매기' },
  spider_deep: { siege: '한 마리에 다리 여덟', puzzle: '지원자 없음' },
  wreck_bay: { siege: '단체 상륙 휴가', puzzle: '뼈만 남은 수비대' },
  toll_road: { siege: '신고할 물품 없음', puzzle: '활은 압수' },
  old_forge: { siege: '모루 대방출', puzzle: '모루에는 망치' },
};
