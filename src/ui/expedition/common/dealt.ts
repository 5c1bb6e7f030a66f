import type { CSSProperties } from 'react';
import './dealt.css';

/** The style that makes an element of class `dealt` wait its turn. */
export function inTurn(turn: number): CSSProperties {
  return { '--turn': turn } as CSSProperties;
}
