// The types of `app.js`, which the build generates from the `hydrate` feature.
export default function init(): Promise<unknown>;
export function hydrate(): void;
export function read_games(request: Uint8Array, report: (response: Uint8Array) => void): Promise<void>;
