import type * as english from '../en/tactics';
import type { Translation } from '../translation';

export const tactics: Translation<typeof english.tactics> = {
  FocusFire: { name: '집중 사격' },
  SuppressingFire: { name: '제압 사격' },
  Escort: { name: '호위 태세' },
  FirstAid: { name: '응급 처치' },
  Barrage: { name: '일제 포격' },
  Regroup: { name: '재집결' },
  ShieldWall: { name: '방패벽' },
  AcidFlask: { name: '산성 플라스크' },
  Overclock: { name: '과부하' },
  Shockwave: { name: '충격파' },
  TarPit: { name: '타르 구덩이' },
  Blockade: { name: '봉쇄' },
  Detour: { name: '우회로' },
  CallToArms: { name: '소집령' },
  Wildfire: { name: '들불' },
  MopUp: { name: '소탕 태세' },
  TowerCaptain: { name: '포대 지휘' },
  Resupply: { name: '재보급' },
  Crossfire: { name: '십자 포화' },
  BuriedCharge: { name: '매설 폭약' },
  Miasma: { name: '독기' },
};
