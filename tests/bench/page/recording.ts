import Konva from 'konva';

/** A method that was called on a context, or with a `value` a property that was set. */
export type Call = { name: string; args: unknown[] } | { name: string; value: unknown };

/** Every call that draws one frame of the field. */
export type Recording = readonly Call[];

const ASKS_ONLY = /^(get|measure|create|is)/;

export const fieldLayer = () => Konva.stages[0]!.getLayers()[0]!;

/** Konva empties a node's cached canvas once it is done with it, so a recording holds a copy. */
function kept(argument: unknown): unknown {
  if (!(argument instanceof HTMLCanvasElement)) return argument;
  const copy = argument.cloneNode() as HTMLCanvasElement;
  copy.getContext('2d')!.drawImage(argument, 0, 0);
  return copy;
}

/** Draws the field once more, and notes all that reaches its canvas. */
export function recordFrame(): Recording {
  const calls: Call[] = [];
  const layer = fieldLayer();
  const holder = layer.getContext();
  const context = holder._context;
  calls.push({ name: 'setTransform', args: [context.getTransform()] });
  calls.push({ name: 'imageSmoothingEnabled', value: context.imageSmoothingEnabled });
  holder._context = new Proxy(context, {
    get(_, name: string) {
      const member = Reflect.get(context, name);
      if (typeof member !== 'function') return member;
      return (...args: unknown[]) => {
        if (!ASKS_ONLY.test(name)) calls.push({ name, args: args.map(kept) });
        return member.apply(context, args);
      };
    },
    set(_, name: string, value) {
      calls.push({ name, value });
      return Reflect.set(context, name, value);
    },
  });
  layer.draw();
  holder._context = context;
  return calls;
}
