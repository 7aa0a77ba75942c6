// The page's end of the bus, over whichever transport it was given: the server's, or the app's.
import { open, post } from "./transport.js";

/** Marks this page's commands, to tell its answers from those of other pages. */
export const pageId = Math.random().toString(36).slice(2);

let cutOff = false;

/** Whether the game is out of reach. What is pressed meanwhile must not happen later, to another position. */
export const isCutOff = () => cutOff;

/** @param {Command} command */
export function send(command) {
  if (!cutOff) post(JSON.stringify({ ...command, id: pageId }));
}

/** @param {(event: GameEvent) => void} receive */
export function connect(receive) {
  open((event) => {
    cutOff = event.event === "lost" || event.event === "quit";
    receive(event);
  });
}
