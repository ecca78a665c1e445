// The types of `app.js`, which the build makes from the `hydrate` feature.
export default function init(): Promise<unknown>;
export function hydrate(): void;
export function read_games(question: Uint8Array, report: (piece: Uint8Array) => void): Promise<void>;
