import clsx from 'clsx';
import type { ComponentProps, MouseEvent, ReactElement } from 'react';
import type { Drawing } from '../../art/kit/drawing';
import { playSound } from '../../audio/sound';
import { Art } from './Art';
import { useFrame } from './frame';

/**
 * Anything that can be pressed, with the feel of a button and no look of its own. A disabled one
 * keeps its focus and its tooltip, so the player can find out why.
 */
export function Pressable({
  disabled,
  onClick,
  className,
  ...rest
}: ComponentProps<'button'>): ReactElement {
  function press(event: MouseEvent<HTMLButtonElement>): void {
    playSound(disabled ? 'refuse' : 'click');
    if (disabled) event.preventDefault();
    else onClick?.(event);
  }
  return (
    <button
      type="button"
      aria-disabled={disabled || undefined}
      onClick={press}
      className={clsx('pressable', className)}
      {...rest}
    />
  );
}

const ICON_SIZES = { small: 22, medium: 28, large: 38 };
const COMPACT_ICON_SIZES = { small: 22, medium: 24, large: 28 };

export interface ButtonProps extends ComponentProps<'button'> {
  /** Green is a screen's main action, gold is switched on and red destroys something. */
  tone?: 'stone' | 'gold' | 'green' | 'red' | 'wood';
  size?: keyof typeof ICON_SIZES;
  icon?: Drawing;
}

export function Button({
  tone = 'stone',
  size = 'medium',
  icon,
  className,
  children,
  ...rest
}: ButtonProps): ReactElement {
  const iconSizes = useFrame().isCompact ? COMPACT_ICON_SIZES : ICON_SIZES;
  return (
    <Pressable data-tone={tone} data-size={size} className={clsx('btn ink', className)} {...rest}>
      {icon && <Art drawing={icon} size={iconSizes[size]} />}
      {children}
    </Pressable>
  );
}
