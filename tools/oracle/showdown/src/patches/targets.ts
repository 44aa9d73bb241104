// Whom a move ends up aimed at, and whose Pressure it meets.

import type { ActiveMove, Pokemon } from "@pkmn/sim";

import {
  editAbilities,
  editConditions,
  editMoves,
  run,
  wrapActions,
  wrapBattle,
  wrapPokemon,
  type Patches,
} from "../editing.js";
import { memory } from "../memory.js";
import { atMoveEnd } from "../move-end.js";
import { atSeat, seatOf, standing } from "../seats.js";

const AREAS = ["allAdjacent", "allAdjacentFoes", "foeSide"];

/** Moves that Magic Coat has kept from their remaining targets. */
const turnedBack = new WeakSet<ActiveMove>();

/** Those whose Pressure adds to the cost of a move. */
function watchers(user: Pokemon, move: ActiveMove, targets: Pokemon[]): Pokemon[] {
  if (move.id === "spikes") return user.side.foe.sideConditions.spikes?.layers === 3 ? [] : user.foes();
  if (move.id === "sleeptalk") return user.foes().slice(0, 1);
  if (move.flags.charge && !AREAS.includes(move.target)) {
    return targets.map((target) => user.battle.priorityEvent("RedirectTarget", user, user, move, target));
  }
  return ["all", "allySide", "allyTeam", "adjacentAlly"].includes(move.target) ? [] : targets;
}

function press(user: Pokemon, paying: string, others: Pokemon[]): void {
  const extra = others.filter((other) => other !== user && other.ability === "pressure");
  if (extra.length) user.deductPP(paying, extra.length);
}

/** A further payment for a move, by default from the slot that was last ordered. */
export function payAgain(user: Pokemon, target: Pokemon, move?: string): void {
  const paying = move ?? user.moveSlots[memory(user.battle).slots[seatOf(user)] ?? -1]?.id ?? "";
  user.deductPP(paying);
  press(user, paying, [target]);
}

function bounce(coated: Pokemon, source: Pokemon, move: ActiveMove): void {
  const { battle } = coated;
  coated.removeVolatile("magiccoat");
  if (source.ability === "pressure") coated.deductPP("magiccoat");
  const bounced = { ...battle.dex.getActiveMove(move.id), hasBounced: true };
  // The cartridge goes on to a second target only once, so the bounce takes over what is left.
  if (move.spreadHit && coated.position === 1) bounced.target = "normal";
  turnedBack.add(move);
  battle.actions.useMove(bounced, coated, { target: source });
}

export const targets: Patches = {
  "target-order"() {
    wrapBattle("getRandomTarget", function (original, user, move) {
      const { id, target } = this.dex.moves.get(move);
      return AREAS.includes(target) || id === "sleeptalk" ? (user.foes()[0] ?? user) : original(user, move);
    });
    wrapPokemon("getMoveTargets", (original, ...args) => {
      const found = original(...args);
      found.targets.sort((a, b) => seatOf(a) - seatOf(b));
      return found;
    });
  },

  "fallen-ally"() {
    wrapBattle("getTarget", function (original, user, move, ...rest) {
      const target = original(user, move, ...rest);
      if (!target || target.hp || this.dex.moves.get(move).target === "adjacentAlly") return target ?? user;
      const opposite = user.side.foe.active[user.position];
      return opposite.hp ? opposite : (user.foes()[0] ?? target);
    });
  },

  "encore-aim"() {
    editConditions("encore", {
      onOverrideAction(user) {
        if (!user.getLockedMove()) return this.effectState.move;
      },
    });
    wrapPokemon("moveUsed", function (original, move, targetLoc) {
      const { activeTarget } = this.battle;
      const isRedrawn =
        this.volatiles.encore || (memory(this.battle).locked[seatOf(this)] && !this.getLockedMove());
      original(move, isRedrawn && activeTarget ? this.getLocOf(activeTarget) : targetLoc);
    });
  },

  "returned-hits"() {
    wrapPokemon("getMoveTargets", function (original, move, target) {
      const { returnTo } = move as { returnTo?: number };
      const attacker = returnTo === undefined ? undefined : atSeat(this.battle, returnTo);
      if (!attacker?.hp) return original(move, target);
      return move.id === "bide" ? { targets: [attacker], pressureTargets: [] } : original(move, attacker);
    });
  },

  "follow-me"() {
    wrapBattle("getRandomTarget", function (original, user, move) {
      const decoy = user.foes().find(({ side, position }) => side.slotConditions[position].followme);
      const isDrawn = ["normal", "any"].includes(this.dex.moves.get(move).target);
      return decoy && isDrawn ? decoy : original(user, move);
    });
    editMoves("followme", {
      onTryHit(user) {
        for (const conditions of user.side.slotConditions) delete conditions.followme;
      },
    });
    editConditions("followme", (old) => ({
      onFoeRedirectTarget(target, user, effect, move) {
        const isChosenRampage = move.target === "randomNormal" && move.id === memory(this).chosen;
        if (!isChosenRampage || move.id === "struggle")
          return run(old.onFoeRedirectTarget, this, target, user, effect, move);
      },
    }));
  },

  "lightning-rod"() {
    editAbilities("lightningrod", (old) => ({
      onFoeRedirectTarget(target, user, effect, move) {
        if (target.ability === "lightningrod" || move.hasBounced) return;
        return run(old.onFoeRedirectTarget, this, target, user, effect, move);
      },
    }));
  },

  pressure() {
    wrapPokemon("getMoveTargets", function (original, move, target) {
      const { targets } = original(move, target);
      const action = memory(this.battle);
      if (action.unpressured && action.chosen && (!move.callsMove || move.id === "sleeptalk")) {
        action.unpressured = false;
        press(this, action.chosen, watchers(this, move, targets));
      }
      if (move.id === "perishsong") press(this, move.id, standing(this.battle));
      if (move.id === "imprison" && !this.volatiles.imprison) press(this, move.id, this.foes());
      return { targets, pressureTargets: [] };
    });
    atMoveEnd(({ user, target, move, used }) => {
      if (used && move.id === "assist") press(user, used, [target]);
    });
  },

  "magic-coat"() {
    editConditions("magiccoat", { onTryHit: undefined });
    wrapActions("tryMoveHit", (original, one, source, move) => {
      const target = one as Pokemon;
      if (turnedBack.has(move)) return false;
      const unheard = move.flags.sound && target.ability === "soundproof";
      if (!target.volatiles.magiccoat || !move.flags.reflectable || unheard)
        return original(target, source, move);
      bounce(target, source, move);
      return false;
    });
  },

  "snatched-psych-up"() {
    wrapActions("useMove", function (original, move, user, options) {
      const { effect, event } = this.battle;
      return original(
        move,
        user,
        effect.id === "snatch" && move === "psychup" ? { target: event.target } : options,
      );
    });
  },
};
