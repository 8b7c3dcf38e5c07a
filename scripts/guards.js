// Part of the npm package. It gives clear errors for two failures that Rust cannot report:
// running out of memory, and using an object after `free()`.

/** 256 MiB, in pages of 64 KiB. No call allocates more than this at once. */
const PROBE_PAGES = 4096;

/** @param {WebAssembly.Memory} memory */
function isOutOfMemory(memory) {
  try {
    memory.grow(PROBE_PAGES);
    return false;
  } catch {
    return true;
  }
}

/**
 * A failed allocation in Rust traps with no message, so this checks whether memory was the cause.
 * @template T
 * @param {WebAssembly.Memory} memory
 * @param {() => T} call
 */
function callWithMemoryError(memory, call) {
  try {
    return call();
  } catch (cause) {
    if (!(cause instanceof WebAssembly.RuntimeError && isOutOfMemory(memory))) throw cause;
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
    apply: (...call) => callWithMemoryError(memory, () => Reflect.apply(...call)),
    construct: (...call) => callWithMemoryError(memory, () => Reflect.construct(...call)),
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
          // `using` calls `free` even on an object that was already freed by hand.
          if (member === free) return;
          throw new Error(`this ${name} cannot be used after free(); make a new one`);
        }
        const result = callWithMemoryError(memory, () => Reflect.apply(member, self, values));
        if (member === free) freed.add(self);
        return result;
      },
    });

  for (const key of Reflect.ownKeys(prototype)) {
    const { get, value } = Object.getOwnPropertyDescriptor(prototype, key) ?? {};
    Object.defineProperty(prototype, key, get ? { get: guarded(get) } : { value: guarded(value) });
  }
}
