import createProgram from "./pegboard.js";

/**
 * One instance of the compiled engine, with a memory of its own.
 * @param {WebAssembly.Module} compiled @returns {Promise<Program>}
 */
export function instantiate(compiled) {
  return new Promise((made, failed) => {
    createProgram({ instantiateWasm: (imports, done) => void WebAssembly.instantiate(compiled, imports).then(done, failed) }).then(made, failed);
  });
}
