// Moves that call, copy or answer other moves.

import type { Pokemon } from "@pkmn/sim";

import { editMoves, wrapActions, wrapPokemon, type Patches } from "../editing.js";
import { realType, stay } from "../memory.js";
import { atRemembering, type Ending } from "../move-end.js";
import { atSeat, party, seatOf, standing } from "../seats.js";

const TYPES =
  "Normal Fighting Flying Poison Ground Rock Bug Ghost Steel Fire Water Grass Electric Psychic Ice Dragon Dark";

/** Moves that can reach another Pokémon but lack the cartridge's Mirror Move flag. */
const UNMIRRORED = new Set(
  `assist bide curse doomdesire focuspunch futuresight helpinghand metronome mimic mirrormove naturepower
  psychup roleplay sketch sleeptalk spikes spitup taunt teeterdance transform`.split(/\s+/),
);

function convert(user: Pokemon, candidates: string[]): boolean {
  const types = candidates.filter((type) => !user.hasType(type));
  return types.length > 0 && user.setType(user.battle.sample(types));
}

function call(user: Pokemon, candidates: string[]): false | undefined {
  if (!candidates.length) return false;
  user.battle.actions.useMove(user.battle.sample(candidates), user);
}

function take(target: Pokemon, { user, used }: Ending): void {
  stay(target).taken = (stay(target).takenFrom ??= [])[seatOf(user)] = used;
}

function forgetMovesFrom(leaving: Pokemon): void {
  for (const other of standing(leaving.battle)) {
    stay(other).takenFrom?.fill(undefined, seatOf(leaving), seatOf(leaving) + 1);
    if (!other.isAlly(leaving)) stay(other).taken = undefined;
  }
}

export const copying: Patches = {
  "mirror-move"() {
    let dragging: Ending | undefined;
    atRemembering((ending) => {
      const { user, target, move, used, mark, worked } = ending;
      if (!used || mark !== "landed" || target === user || UNMIRRORED.has(used)) return;
      if (move.forceSwitch && worked) dragging = ending;
      else take(target, ending);
    });
    wrapActions("dragIn", (original, side, position) => {
      const result = original(side, position);
      if (dragging) take(side.active[position], dragging);
      dragging = undefined;
      return result;
    });
    wrapPokemon("clearVolatile", function (original, ...args) {
      if (this.isActive) forgetMovesFrom(this);
      original(...args);
    });
    editMoves("mirrormove", {
      onHit(user) {
        const { taken, takenFrom = [] } = stay(user);
        return call(user, taken ? [taken] : takenFrom.filter((move) => move !== undefined));
      },
    });
  },

  assist() {
    editMoves("assist", {
      onHit(user) {
        const known = party(user.side).flatMap((member) => (member === user ? [] : member.baseMoves));
        return call(
          user,
          known.filter((move) => !this.dex.moves.get(move).flags.noassist),
        );
      },
    });
  },

  "sleep-talk"() {
    editMoves("sleeptalk", {
      onTryHit: undefined,
      onHit(user) {
        for (const slot of user.moveSlots) slot.disabled = false;
        this.runEvent("DisableMove", user);
        const callable = user.moveSlots.filter(({ id, disabled }) => {
          const { flags } = this.dex.moves.get(id);
          return !disabled && !flags.nosleeptalk && !flags.charge;
        });
        const slot = callable.length ? this.sample(callable) : undefined;
        return call(user, slot?.pp ? [slot.id] : []);
      },
    });
  },

  conversion() {
    editMoves("conversion", {
      onHit(user) {
        const typeOf = (move: string) =>
          move === "curse" ? (user.hasType("Ghost") ? "Ghost" : "Normal") : this.dex.moves.get(move).type;
        return convert(user, user.moves.map(typeOf));
      },
    });
  },

  "conversion-2"() {
    let actor: Pokemon | undefined;
    atRemembering(({ user, target, move, chosen, used, mark, worked }) => {
      actor = user;
      if (chosen === "batonpass") return;
      const landed = used && mark === "landed" && !(move.forceSwitch && worked);
      stay(target).struckBy = landed ? { move, seat: seatOf(user) } : undefined;
    });
    wrapActions("runMove", (original, move, user, ...rest) => {
      actor = user;
      original(move, user, ...rest);
      stay(actor).struckBy = undefined;
    });
    editMoves("conversion2", {
      target: "self",
      onHit(user) {
        const { struckBy } = stay(user);
        if (!struckBy) return false;
        const { move, seat } = struckBy;
        const lock = atSeat(this, seat).getLockedMove();
        if ((move.flags.charge || move.id === "bide") && lock && lock !== "recharge") return false;
        const resists = (type: string) => this.dex.types.get(type).damageTaken[realType(this, move)] >= 2;
        return convert(user, TYPES.split(" ").filter(resists));
      },
    });
  },

  "learned-moves-aim"() {
    editMoves("mimic sketch", {
      onAfterMove(user) {
        for (const slot of user.moveSlots) slot.target = this.dex.moves.get(slot.id).target;
      },
    });
  },

  transform() {
    editMoves("transform", {
      onHit(target, user) {
        if (target.isSemiInvulnerable() || !user.transformInto(target)) return false;
        user.removeVolatile("disable");
      },
    });
  },
};
