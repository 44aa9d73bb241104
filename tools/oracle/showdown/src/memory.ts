// What the cartridge remembers and Showdown does not. This only observes; patches act on it.

import type { ActiveMove, Battle, Pokemon } from "@pkmn/sim";

import { addRules, wrapActions, wrapPokemon } from "./editing.js";
import { seatOf } from "./seats.js";

export interface Wound {
  damage: number;
  seat: number;
  turn: number;
}

/** Lasts while a Pokémon stays on the field. */
interface Stay {
  physicalWound?: Wound;
  specialWound?: Wound;
  /** Intimidate or Trace has yet to act. */
  entranceDue?: boolean;
  furyCuts?: number;
  protects?: number;
  streak?: { move: string; count: number };
  struckBy?: { move: ActiveMove; seat: number };
  exhaustedBy?: { move: ActiveMove; seat: number };
  announced?: string;
  taken?: string;
  takenFrom?: (string | undefined)[];
  /** The turn on which its target was immune. */
  thwartedOn?: number;
}

interface Memory {
  /** Seats in the order of the turn's actions, and then of its end. */
  order: number[];
  /** The move slot that each seat chose. */
  slots: (number | undefined)[];
  /** Which seats began the turn locked into a move. */
  locked: boolean[];
  /** What Future Sight has left on record in each seat, until the next action is over. */
  aftermath: ({ wounded: boolean; bandHolds: boolean } | undefined)[];
  /** Whether each side had two Pokémon out when the action began. */
  paired: boolean[];
  /** Who is acting, and the move that it set out to use. */
  actor?: Pokemon;
  chosen?: string;
  /** That move has cost its PP, but not yet what Pressure adds. */
  unpressured?: boolean;
}

export function stay(pokemon: Pokemon): Stay {
  return (pokemon.m.stay ??= {});
}

export function memory(battle: Battle): Memory {
  return (battle.formatData.memory ??= { order: [], slots: [], locked: [], aftermath: [], paired: [] });
}

export function wound(pokemon: Pokemon, kind: "physicalWound" | "specialWound"): Wound | undefined {
  const last = stay(pokemon)[kind];
  return last?.turn === pokemon.battle.turn && last.damage ? last : undefined;
}

export function wounds(pokemon: Pokemon): Wound[] {
  return [wound(pokemon, "physicalWound"), wound(pokemon, "specialWound")].filter((found) => !!found);
}

/** Showdown makes Struggle, Beat Up and Future Sight typeless; the cartridge keeps their types. */
export function realType(battle: Battle, move: ActiveMove): string {
  return move.type === "???" ? battle.dex.moves.get(move.id).type : move.type;
}

/** Reads the result of Showdown's `tryMoveHit`. */
export function hasWorked(result: unknown): boolean {
  return result === undefined || typeof result === "number";
}

/** Calls `observe` each time that a move is done with one of its targets. */
export function afterEachTarget(
  observe: (target: Pokemon, source: Pokemon, move: ActiveMove, worked: boolean) => void,
): void {
  wrapActions("tryMoveHit", (original, target, source, move) => {
    const result = original(target, source, move);
    observe(target as Pokemon, source, move, hasWorked(result));
    return result;
  });
}

export function remember(): void {
  wrapPokemon("clearVolatile", function (original, ...args) {
    this.m.stay = {};
    original(...args);
  });
  wrapPokemon("moveUsed", function (original, move, targetLoc) {
    Object.assign(memory(this.battle), { actor: this, chosen: move.id, unpressured: !this.getLockedMove() });
    original(move, targetLoc);
  });
  addRules({
    onDamagingHitOrder: 0.5,
    onDamagingHit(damage, target, source, move) {
      const physical = move.category === "Physical" || move.id === "hiddenpower";
      stay(target)[physical ? "physicalWound" : "specialWound"] = {
        damage,
        seat: seatOf(source),
        turn: this.turn,
      };
    },
  });
}
