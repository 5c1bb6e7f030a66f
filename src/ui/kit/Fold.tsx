import type { ReactElement } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { Art } from './Art';
import { Pressable } from './Button';

interface FoldProps {
  label: string;
  /** One of the things that it holds. */
  icon: Drawing;
  count: number;
  isOpen: boolean;
  onToggle: () => void;
}

/** Stands in for a row of things that would cover too much of a phone, and lays them out when pressed. */
export function Fold({ label, icon, count, isOpen, onToggle }: FoldProps): ReactElement {
  return (
    <Pressable
      aria-label={label}
      aria-expanded={isOpen}
      data-repeatable
      onClick={() => onToggle()}
      className="well pointer-events-auto relative grid size-11 flex-none place-content-center outline-gold aria-expanded:outline-2"
    >
      <Art drawing={icon} size={32} />
      <span className="ink absolute right-0.5 bottom-0 text-sm leading-4 text-gold">{count}</span>
    </Pressable>
  );
}
