// Gets the engine's code, and then searches, each of which it answers with what it has found.

/** @type {Promise<Program>} */
let program;

/**
 * A busy worker hears no message, and has no memory that another could write to. But it can see that an address is revoked.
 * @param {string} address
 */
function exists(address) {
  try {
    const request = new XMLHttpRequest();
    request.open("GET", address, false);
    request.send();
    return request.status === 200;
  } catch {
    return false;
  }
}

/** @param {MessageEvent<Code | SearchOrder>} message */
onmessage = ({ data }) => {
  if ("compiled" in data) program = import(data.loader).then(({ instantiate }) => instantiate(data.compiled, data.script));
  // Where it cannot see its own script either, a missing ticket means nothing.
  else program.then(({ search }) => postMessage(search(data.request, () => !exists(data.ticket) && exists(location.href)))).catch(reportError);
};

export {};
