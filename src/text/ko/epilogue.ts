import type * as english from '../en/epilogue';
import type { Translation } from '../translation';

export const epilogue: Translation<typeof english.epilogue> = {
  warrior: '{{name, 은/는}} 끝내 직함은 없었지만, 한 걸음도 물러선 적이 없었다.',
  archer: '{{name, 은/는}} 고향에 돌아갔다. 그 마을 까마귀들은 이유도 모른 채 이사했다.',
  magician: '{{name, 은/는}} 학위를 주겠다는 말에 점심이나 사 달라고 했다.',
  assassin: '{{name, 은/는}} 어느 그림에도 남지 않았고, 그 점을 마음에 들어 했다.',
  fighter: '{{name, 은/는}} 도장을 열었다. 첫 수업은 다시 일어나는 법이다.',
  page: '{{name, 은/는}} 마침내 기사가 되었지만 찌그러진 방패는 바꾸지 않았다.',
  spearman: '{{name, 은/는}} 고갯길을 지킨다. 그곳에는 이제 아무 일도 일어나지 않는다.',
  hunter: '{{name, 은/는}} 늑대까지 책임지는 숲지기가 되었다.',
  sniper: '{{name, 은/는}} 왕국의 모든 활쏘기 대회에서 출전 금지를 당했다.',
  ranger: '{{name, 은/는}} 계속 걸었고, 덕분에 지도가 넓어졌다.',
  firepoison: '{{name, 은/는}} 수도에서 가장 매운 식당의 주인이 되었다.',
  icelightning: '{{name, 은/는}} 일기 예보관이 되었다. 틀릴 것 같으면 날씨를 고친다.',
  cleric: '{{name, 은/는}} 마왕성 성문을 뜯어다 병원을 지었다.',
  venomist: '{{name, 은/는}} 약사가 되었다. 결국 용량의 문제였다.',
  shadow: '{{name, 은/는}} 사라졌다. 다만 누군가 아직 수레에 기름칠을 한다.',
  bandit: '{{name, 은/는}} 재무 대신이 되었다. 수법을 다 알기 때문이다.',
};
