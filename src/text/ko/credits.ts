import type { credits as english } from '../en/credits';
import type { Translation } from '../translation';

export const credits: Translation<typeof english> = {
  title: '크레딧',
  fonts: '글꼴',
  icons: '아이콘',
  libraries: '라이브러리',
  licences: '라이선스 전문',
  original: '캐릭터와 배경, 음악과 효과음은 모두 게임의 코드로 그리고 합성했습니다.',
  by: '제작: {{authors}}',
  iconAuthors:
    '모음 제작: {{authors}} 외. 여기에 쓴 아이콘은 게임에 맞게 외곽선과 색을 입혔습니다.',
};
