import { flat } from '../../kit/marks';
import { ellipse } from '../../kit/paths';
import type { PoolLook } from '../floors';

export const LAVA = {
  crust: '#6e1c24',
  flow: '#d9431f',
  core: '#ff9425',
  spark: '#ffe95c',
} as const;

export const LAVA_POOL: PoolLook = {
  shore: '#3f3040',
  bank: LAVA.crust,
  liquid: '#e0521f',
  ripple:
    flat(ellipse(0, 0, 17, 7), '#f98424') +
    flat(ellipse(2, 0, 7, 2.2), LAVA.spark) +
    flat('M10 10l7-4l9 2l2 5l-11 3Z', LAVA.crust),
  rippled: 1,
};
