// Spares Showdown work that cannot change a battle.

import { Battle, Dex, Pokemon, Side, type ActiveMove } from "@pkmn/sim";

import { RULES, wrapBattle } from "./editing.js";

/** Call after the last patch. */
export function takeShortcuts(): void {
  skipUnheardEvents();
  copyMovesShallowly();
  // Nothing suppresses an ability or an item before Generation 4.
  Pokemon.prototype.ignoringAbility = Pokemon.prototype.ignoringItem = () => false;
  // The trainer reads the battle itself.
  Side.prototype.getRequestData = function () {
    return { name: this.name, id: this.id, pokemon: [] };
  };
}

/** The effects that handle an event or have a handler, and the kinds of effect among them. */
interface Listeners {
  ids: Set<string>;
  kinds: number;
}

const [ABILITY, ITEM, CONDITION] = [1, 2, 4];

/** By each event's bare name, and by each handler's name. */
function indexListeners(): Map<string, Listeners> {
  const { Abilities, Items, Conditions, Moves } = Dex.mod("gen3").data;
  const index = new Map<string, Listeners>();
  const add = (kind: number, id: string, effect: object = {}) => {
    for (const [key, handler] of Object.entries(effect)) {
      if (!key.startsWith("on") || handler === undefined) continue;
      for (const name of [key, key.slice(2), key.replace(/^on(Ally|Any|Foe|Source)/, "")]) {
        const { ids, kinds } = index.get(name) ?? { ids: new Set<string>(), kinds: 0 };
        index.set(name, { ids: ids.add(id), kinds: kinds | kind });
      }
    }
  };
  for (const [table, kind] of [
    [Abilities, ABILITY],
    [Items, ITEM],
    [Conditions, CONDITION],
    [Moves, 0],
  ] as const) {
    for (const [id, entry] of Object.entries(table)) {
      const isLater = (table === Abilities && entry.num > 77) || (table === Moves && entry.num > 354);
      if (isLater && id !== "trickroom") continue;
      if (kind) add(kind, id, entry);
      add(CONDITION, id, entry.condition);
    }
  }
  return index;
}

function anyOf(ids: Set<string>, effects: object): boolean {
  for (const id in effects) if (ids.has(id)) return true;
  return false;
}

function listens({ ids, kinds }: Listeners, pokemon: Pokemon): boolean {
  if ((kinds & ABILITY && ids.has(pokemon.ability)) || (kinds & ITEM && ids.has(pokemon.item))) return true;
  if (!(kinds & CONDITION)) return false;
  const { status, volatiles, side, position } = pokemon;
  return ids.has(status) || anyOf(ids, volatiles) || anyOf(ids, side.slotConditions[position]);
}

function isHeard(listeners: Listeners, { field, sides }: Battle, target: unknown, source: unknown): boolean {
  const { ids } = listeners;
  if (ids.has(RULES) || ids.has(field.weather)) return true;
  for (const side of sides) {
    if (!side) continue;
    if (anyOf(ids, side.sideConditions)) return true;
    for (const pokemon of side.active) if (pokemon && listens(listeners, pokemon)) return true;
  }
  const listensOffField = (one: unknown) =>
    one instanceof Pokemon && !one.isActive && listens(listeners, one);
  return listensOffField(target) || listensOffField(source) || anyOf(ids, field.pseudoWeather);
}

/** These two run so often that they are replaced directly rather than wrapped. */
function skipUnheardEvents(): void {
  const index = indexListeners();
  const { runEvent, findPokemonEventHandlers } = Battle.prototype;
  Battle.prototype.runEvent = function (event, target, source, effect, value, onEffect, fastExit) {
    const listeners = index.get(event);
    const heard =
      onEffect || Array.isArray(target) || (listeners && isHeard(listeners, this, target, source));
    return heard
      ? runEvent.call(this, event, target, source, effect, value, onEffect, fastExit)
      : (value ?? true);
  };
  Battle.prototype.findPokemonEventHandlers = function (pokemon, handler, key) {
    const listeners = index.get(handler);
    const heard = key || (listeners && listens(listeners, pokemon));
    return heard ? findPokemonEventHandlers.call(this, pokemon, handler, key) : [];
  };
}

/** Showdown clones a whole move for each use, but only ever changes its top level and its chances. */
function copyMovesShallowly(): void {
  const dex = Dex.mod("gen3");
  const templates = new Map<string, ActiveMove>();
  const clone = dex.getActiveMove.bind(dex);
  // Between turns, moves are only read.
  let isReading = false;
  wrapBattle("endTurn", (original) => {
    isReading = true;
    original();
    isReading = false;
  });
  dex.getActiveMove = (wanted) => {
    if (typeof wanted !== "string" && "hit" in wanted) return wanted as ActiveMove;
    const id = typeof wanted === "string" ? wanted : wanted.id;
    const template = templates.get(id) ?? { ...clone(id) };
    templates.set(id, template);
    if (isReading) return template;
    return { ...template, secondaries: template.secondaries?.map((added) => ({ ...added })) };
  };
}
