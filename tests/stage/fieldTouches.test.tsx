import { expect, it, vi } from 'vitest';
import { playerInput } from '../../src/play/battle/fieldInput';
import { listenToField } from '../../src/stage/input/listenToField';
import { openSession } from '../support/battleSession';

it.each(['touchmove', 'touchend'])('cancels a %s only if the browser allows it', (type) => {
  const session = openSession();
  const field = document.createElement('div');
  const stop = listenToField(field, session, playerInput(session), 1);
  const attempts = [true, false].map((cancelable) => {
    const event = new Event(type, { cancelable });
    const cancel = vi.spyOn(event, 'preventDefault');
    field.dispatchEvent(event);
    return cancel.mock.calls.length;
  });
  stop();
  expect(attempts).toEqual([1, 0]);
});
