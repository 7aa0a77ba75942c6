/**
 * One instance of the compiled engine, with a memory of its own.
 * @param {WebAssembly.Module} compiled @param {string} script The address of what Emscripten made to go with it.
 * @returns {Promise<Program>}
 */
export async function instantiate(compiled, script) {
  /** @type {{default: CreateProgram}} */
  const { default: createProgram } = await import(script);
  return new Promise((made, failed) => {
    createProgram({ locateFile: () => "", instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, failed) }).then(made, failed);
  });
}
