// The types of `solver.js`, which the build generates from the `solver-worker` feature.
export default function init(): Promise<unknown>;
export function open_node(request: Uint8Array): void;

export class Engine {
  static for_a_helper(): Engine;
  open_book(file: Uint8Array): boolean;
  forget(): void;
  advance(task: Task): Uint8Array | undefined;
}

export class Task {
  constructor(request: Uint8Array);
  can_be_shared(): boolean;
  begin_at_the_edges(): void;
  learn(response: Uint8Array): boolean;
  is_finished(): boolean;
  free(): void;
}
