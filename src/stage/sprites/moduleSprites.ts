import type { Drawing } from '../../art/kit/drawing';
import { flyingBoltArt, flyingFalconArt, moduleIcon, mountedArt } from '../../art/wagon/moduleArt';
import type { FieldScene, SceneModule } from '../../scene/field';

export function standingModules(scene: FieldScene): readonly SceneModule[] {
  return scene.state.base.hp > 0 ? (scene.modules?.() ?? []) : [];
}

export function moduleDrawingsOf(scene: FieldScene): Drawing[] {
  return standingModules(scene).flatMap((fitted) => [
    ...[false, true].map((isActing) => mountedArt(fitted.module_id, fitted.level, isActing)),
    moduleIcon(fitted),
    ...(fitted.mount === 'roof' ? [flyingBoltArt(), flyingFalconArt()] : []),
  ]);
}
