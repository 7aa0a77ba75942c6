// What the page needs of a transport. The web front end and the app each put their own transport.js beside it.
export function open(receive: (event: GameEvent) => void): void;
export function post(command: string): void;
export const files: FileService | null;
