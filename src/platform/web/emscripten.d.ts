// What Emscripten gives a --js-library. Every argument from C is a number.
declare function mergeInto(
  library: object,
  functions: Record<string, (...values: number[]) => unknown>,
): void;
declare const LibraryManager: { library: object };
declare const Module: { host: import("./page/program.js").Host };
declare const HEAPU8: Uint8Array<ArrayBuffer>;
declare function UTF8ToString(pointer: number): string;
declare function stringToUTF8(text: string, pointer: number, size: number): void;
declare function allocateUTF8(text: string): number;
