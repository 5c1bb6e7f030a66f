import { useEffect, useState } from 'react';

const GLANCE_MS = 4000;

/** Whether something that was tapped open still shows, and the tap. It closes by itself or at a second tap. */
export function useGlance(): [boolean, () => void] {
  const [isOpen, setOpen] = useState(false);
  useEffect(() => {
    if (!isOpen) return;
    const timer = setTimeout(() => setOpen(false), GLANCE_MS);
    return () => clearTimeout(timer);
  }, [isOpen]);
  return [isOpen, () => setOpen(!isOpen)];
}
