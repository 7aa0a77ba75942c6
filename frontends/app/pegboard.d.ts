// What Emscripten makes of the engine.
export default function createProgram(options: {
  instantiateWasm(imports: WebAssembly.Imports, done: (instance: WebAssembly.Instance) => void): void;
}): Promise<Program>;
