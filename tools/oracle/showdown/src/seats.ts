// The cartridge's view of who stands where. Showdown reorders a party as it switches; we never do.

import type { Battle, Pokemon, Side } from "@pkmn/sim";

/** 0 to 3: player left, opponent left, player right, opponent right. */
export function seatOf(pokemon: Pokemon): number {
  return pokemon.getFieldPositionValue();
}

export function atSeat(battle: Battle, seat: number): Pokemon {
  return battle.sides[seat % 2].active[seat >> 1];
}

export function seats(battle: Battle): number[] {
  return battle.activePerHalf === 1 ? [0, 1] : [0, 1, 2, 3];
}

/** The Pokémon on the field that have not fainted, in seat order. */
export function standing(battle: Battle): Pokemon[] {
  return seats(battle)
    .map((seat) => atSeat(battle, seat))
    .filter((pokemon) => pokemon?.hp);
}

export function hearsUproar(pokemon: Pokemon): boolean {
  return pokemon.ability !== "soundproof" && standing(pokemon.battle).some((other) => other.volatiles.uproar);
}

export function memberOf(pokemon: Pokemon): number {
  return pokemon.side.team.indexOf(pokemon.set);
}

/** A party in the order it was entered. */
export function party(side: Side): Pokemon[] {
  return side.pokemon.toSorted((a, b) => memberOf(a) - memberOf(b));
}

export function reserves(side: Side): Pokemon[] {
  return party(side).filter((pokemon) => pokemon.hp && !side.active.includes(pokemon));
}
