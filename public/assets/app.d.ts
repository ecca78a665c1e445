// The types of `app.js`, which the build makes from the `hydrate` feature.
export default function init(): Promise<unknown>;
export function hydrate(): void;
