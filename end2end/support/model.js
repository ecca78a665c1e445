// What the server functions mean, said as plainly as possible and with no thought of concurrency.

/** `owners` has each key's player, and `ended` the keys that have been replaced. A player's `games` are false once deleted. */
const emptyModel = () => ({ owners: new Map(), ended: new Set() });

/** Makes a call in the model, and gives its answer. `game` and `opponent` are any names. */
export function apply({ owners, ended }, { name, key, other, game, opponent }) {
  if (ended.has(key)) return "key_ended";
  const create = () => owners.get(key) ?? owners.set(key, { games: new Map(), opponent: null }).get(key);
  const keysOf = (player) => [...owners.keys()].filter((key) => player && owners.get(key) === player);
  const player = owners.get(key);
  switch (name) {
    case "register_player":
      create();
      return "ok";
    case "record_game":
    case "upload_changes":
      if (create().games.get(game) === false) return "game_deleted";
      create().games.set(game, true);
      return "ok";
    case "delete_game":
      player?.games.set(game, false);
      return "ok";
    case "set_opponent":
      create().opponent = opponent;
      return "ok";
    case "get_opponent":
      return player?.opponent ?? null;
    case "list_games":
      return [...(player?.games ?? [])].flatMap(([game, isKept]) => (isKept ? [game] : [])).sort().join();
    case "delete_player":
      for (const key of keysOf(player)) {
        owners.delete(key);
        ended.delete(key);
      }
      return "ok";
    case "replace_key":
      if (!player) return "nobody";
      keysOf(player).forEach((key) => ended.add(key));
      owners.set(other, player);
      return "ok";
    case "merge_player": {
      const former = ended.has(other) ? undefined : owners.get(other);
      if (!player && !former) return "nobody";
      const into = create();
      for (const [game, isKept] of former?.games ?? []) into.games.set(game, isKept && into.games.get(game) !== false);
      into.opponent ??= former?.opponent ?? null;
      for (const key of former ? keysOf(former) : owners.has(other) ? [] : [other]) owners.set(key, into);
      return "ok";
    }
    default:
      throw new Error(`the model has no ${name}`);
  }
}

/**
 * Whether the calls, made one at a time in some order, get the answers that they got. A call that was
 * answered before another began must come before it.
 */
export function hasSerialOrder(calls, model = emptyModel()) {
  const mayBeNext = (call) => calls.every((other) => other.answered >= call.began);
  return (
    calls.length === 0 ||
    calls.filter(mayBeNext).some((call) => {
      const after = structuredClone(model);
      return apply(after, call) === call.answer && hasSerialOrder(calls.filter((other) => other !== call), after);
    })
  );
}
