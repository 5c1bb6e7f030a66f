import { useCallback, useState, type RefCallback } from 'react';
import { ROOMY_FRAME, useFrame } from '../../kit/frame';
import type { Box } from './placePlaques';

/** Where an element lies in the frame, in game pixels. It is measured whenever its size changes. */
export function useRoom(): [RefCallback<HTMLElement>, Box] {
  const { element: frame, scale } = useFrame();
  const [room, setRoom] = useState<Box>({ left: 0, top: 0, ...ROOMY_FRAME });
  const ref = useCallback(
    (element: HTMLElement) => {
      if (!frame) return;
      const observer = new ResizeObserver(() => {
        const origin = frame.getBoundingClientRect();
        const { left, top, width, height } = element.getBoundingClientRect();
        setRoom({
          left: (left - origin.left) / scale,
          top: (top - origin.top) / scale,
          width: width / scale,
          height: height / scale,
        });
      });
      observer.observe(element);
      return () => observer.disconnect();
    },
    [frame, scale],
  );
  return [ref, room];
}
