/** scripts/bundle.js gzips the wasm, and puts it in the script as base64. */
declare module "*.gz" {
  const bytes: Uint8Array<ArrayBuffer>;
  export default bytes;
}

/** gifenc ships no types. This is the part that the page uses. */
declare module "gifenc" {
  type Palette = number[][];
  type Format = "rgb444";
  interface Frame {
    palette: Palette;
    colorDepth: number;
    delay: number;
    transparent: boolean;
    transparentIndex: number;
    dispose: number;
  }
  export function quantize(
    rgba: Uint8ClampedArray,
    colours: number,
    options: { format: Format },
  ): Palette;
  export function applyPalette(
    rgba: Uint8ClampedArray,
    palette: Palette,
    format: Format,
  ): Uint8Array;
  export function GIFEncoder(): {
    writeFrame(indices: Uint8Array, width: number, height: number, frame: Frame): void;
    finish(): void;
    bytes(): Uint8Array<ArrayBuffer>;
  };
}

/** scripts/bundle.js loads these files as text. */
declare module "*.cpp" {
  const text: string;
  export default text;
}

declare module "*.py" {
  const text: string;
  export default text;
}
