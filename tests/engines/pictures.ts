import { expect } from '@playwright/test';
import type { Player } from './player';

/** Runs in the page. The mean difference of two PNGs in a colour channel, from 0 to 255. */
async function differenceOf(first: string, second: string) {
  const [one, other] = await Promise.all(
    [first, second].map(async (png) => {
      const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
      await image.decode();
      const context = new OffscreenCanvas(image.width, image.height).getContext('2d')!;
      context.drawImage(image, 0, 0);
      return context.getImageData(0, 0, image.width, image.height).data;
    }),
  );
  let sum = 0;
  for (let index = 0; index < one!.length; index += 1)
    sum += Math.abs(one![index]! - other![index]!);
  return sum / one!.length;
}

/** Allows for a hovered button or a tooltip, but not for a missing backdrop. */
export async function expectSamePicture(player: Player, before: string) {
  const difference = async () => player.inPage(differenceOf, before, await player.screenshot());
  await expect.poll(difference).toBeLessThan(3);
}

/** Runs in the page. How steep the edges are, in a box at the top of a PNG. Blurring lowers it. */
export async function edgeStrengthOf(
  png: string,
  box: { x: number; width: number; height: number },
) {
  const image = Object.assign(new Image(), { src: `data:image/png;base64,${png}` });
  await image.decode();
  const context = new OffscreenCanvas(box.width, box.height).getContext('2d')!;
  context.drawImage(image, -box.x, 0);
  const { data } = context.getImageData(0, 0, box.width, box.height);
  let sum = 0;
  for (let red = 4; red < data.length; red += 4) sum += (data[red]! - data[red - 4]!) ** 2;
  return sum;
}
