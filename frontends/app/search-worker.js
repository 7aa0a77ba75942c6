// Gets the compiled engine, and then searches, each of which it answers with what it has found.
import { instantiate } from "./program.js";

/** @type {Promise<Program>} */
let program;

onmessage = ({ data }) => {
  if (typeof data === "string") program.then(({ search }) => postMessage(search(data))).catch(reportError);
  else program = instantiate(data);
};
