// Part of the npm package. It puts into words two failures that Rust never gets to see.

/** 256 MiB, in pages of 64 KiB: more than any one call asks for at once. */
const ROOM = 4096;

/** @param {WebAssembly.Memory} memory */
function isFull(memory) {
  try {
    memory.grow(ROOM);
    return false;
  } catch {
    return true;
  }
}

/**
 * Rust answers a failed allocation with a bare trap.
 * @template T
 * @param {WebAssembly.Memory} memory
 * @param {() => T} call
 */
function explainingTraps(memory, call) {
  try {
    return call();
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError && isFull(memory))) throw cause;
    const advice = "call free() on timelines that are no longer needed, or use a smaller input";
    throw new Error(`out of memory: ${advice}`, { cause });
  }
}

/**
 * An exported function or class, with clear errors when memory runs out or after `free()`.
 * @param {WebAssembly.Memory} memory
 * @param {string} name
 * @param {Function} exported
 */
export function guard(memory, name, exported) {
  const guarded = new Proxy(exported, {
    apply: (...call) => explainingTraps(memory, () => Reflect.apply(...call)),
    construct: (...call) => explainingTraps(memory, () => Reflect.construct(...call)),
  });
  if (exported.prototype.free) {
    guardMembers(memory, name, exported.prototype);
    exported.prototype.constructor = guarded;
  }
  return guarded;
}

/**
 * @param {WebAssembly.Memory} memory
 * @param {string} name
 * @param {{ free(): void }} prototype
 */
function guardMembers(memory, name, prototype) {
  const { free } = prototype;
  const freed = new WeakSet();

  /** @param {() => unknown} member */
  const guarded = (member) =>
    new Proxy(member, {
      apply(_, self, values) {
        if (freed.has(self)) {
          // `using` frees an object again that was freed by hand.
          if (member === free) return;
          throw new Error(`this ${name} cannot be used after free(); make a new one`);
        }
        const result = explainingTraps(memory, () => Reflect.apply(member, self, values));
        if (member === free) freed.add(self);
        return result;
      },
    });

  for (const key of Reflect.ownKeys(prototype)) {
    const { get, value } = Object.getOwnPropertyDescriptor(prototype, key) ?? {};
    Object.defineProperty(prototype, key, get ? { get: guarded(get) } : { value: guarded(value) });
  }
}
