// The types of `engine.js`, which the build generates from the `worker` feature.
export default function init(): Promise<unknown>;
export function choose(request: Uint8Array): Uint8Array | undefined;
