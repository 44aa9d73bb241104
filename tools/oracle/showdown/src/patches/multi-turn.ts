// Moves that last several turns, and what breaks them off.

import type { Battle, Pokemon } from "@pkmn/sim";

import { addRules, editConditions, editMoves, run, wrapActions, type Patches } from "../editing.js";
import { afterEachTarget, memory, stay } from "../memory.js";
import { atRemembering, facedBy } from "../move-end.js";
import { hearsUproar, seatOf, standing } from "../seats.js";
import { payAgain } from "./targets.js";

const LOCKS = ["lockedmove", "uproar", "rollout", "iceball", "bide", "twoturnmove"];

export function interrupt(pokemon: Pokemon): void {
  for (const lock of LOCKS) pokemon.removeVolatile(lock);
  stay(pokemon).furyCuts = 0;
}

/** Counts a rampage or an uproar down, and returns whether it has run its course. */
function countDown(battle: Battle, pokemon: Pokemon): boolean {
  if (stay(pokemon).thwartedOn === battle.turn) interrupt(pokemon);
  else if (--battle.effectState.turns === 0) return pokemon.removeVolatile(battle.effect.id);
  return false;
}

function store({ volatiles: { bide } }: Pokemon, damage: number, from: Pokemon): void {
  if (bide) Object.assign(bide, { totalDamage: bide.totalDamage + damage, seat: seatOf(from) });
}

export const multiTurn: Patches = {
  interruptions() {
    editConditions("twoturnmove", { onMoveAborted: undefined });
    addRules({
      onOverrideActionPriority: 1,
      onOverrideAction(pokemon, _target, move) {
        const ordered = pokemon.moveSlots[memory(this).slots[seatOf(pokemon)] ?? -1];
        const isChanged = ordered?.id !== move.id || memory(this).locked[seatOf(pokemon)];
        if (ordered && isChanged && !pokemon.getLockedMove()) return ordered.id;
      },
      onMoveAborted(pokemon, _target, move) {
        const { status } = pokemon;
        const dormant = (status === "slp" && !move.sleepUsable) || (status === "frz" && !move.flags.defrost);
        if (!dormant) interrupt(pokemon);
      },
      onAfterSetStatus({ id }, pokemon, _source, effect) {
        if ((id === "slp" || id === "frz") && effect.id !== "rest") interrupt(pokemon);
      },
      onFieldResidualOrder: 0.1,
      onFieldResidual() {
        for (const pokemon of standing(this)) {
          if (pokemon.status === "slp" && pokemon.getLockedMove() && !pokemon.volatiles.mustrecharge)
            interrupt(pokemon);
        }
      },
    });
    afterEachTarget((target, source, move) => {
      if (target.volatiles.protect && move.flags.protect) interrupt(source);
      else if (move.category !== "Status" && !target.runImmunity(move) && !target.isSemiInvulnerable()) {
        stay(source).thwartedOn = source.battle.turn;
      }
    });
  },

  "locks-wait"() {
    editConditions("twoturnmove fly bounce dig dive rollout iceball", { duration: undefined });
    editMoves("rollout iceball", {
      onAfterMove: undefined,
      basePowerCallback(source, _target, move) {
        const hits = source.volatiles[move.id] ? source.volatiles[move.id].hitCount++ : 0;
        return move.basePower << (hits + (source.volatiles.defensecurl ? 1 : 0));
      },
    });
    afterEachTarget((_target, source, { id }, worked) => {
      if (id !== "rollout" && id !== "iceball") return;
      if (!worked) interrupt(source);
      else if (source.volatiles[id]?.hitCount === 5) source.removeVolatile(id);
    });
    addRules({
      onTryMove(pokemon) {
        const charged = pokemon.volatiles.twoturnmove?.move;
        if (charged && !pokemon.volatiles[charged]) pokemon.removeVolatile("twoturnmove");
      },
    });
  },

  "solar-beam-pp"() {
    addRules({
      onBeforeMove(user, target, move) {
        if (move.id !== "solarbeam" || this.field.effectiveWeather() !== "sunnyday") return;
        payAgain(user, facedBy(user, move, target), user.volatiles.twoturnmove ? undefined : move.id);
        if (user.addVolatile("twoturnmove", target, move))
          user.volatiles.solarbeam.targetLoc = user.getLocOf(target);
      },
    });
  },

  "rollout-protect-pp"() {
    wrapActions("tryMoveHit", (original, one, source, move) => {
      const target = one as Pokemon;
      if (source.volatiles[move.id]?.hitCount && target.volatiles.protect) payAgain(source, target);
      return original(target, source, move);
    });
  },

  rampage() {
    editConditions("lockedmove", {
      duration: undefined,
      onRestart: undefined,
      onEnd: undefined,
      onStart() {
        Object.assign(this.effectState, { turns: this.random(2, 4), move: this.activeMove?.id });
      },
      onResidualOrder: 10,
      onResidualSubOrder: 12,
      onResidual(pokemon) {
        if (countDown(this, pokemon)) pokemon.addVolatile("confusion");
      },
    });
  },

  uproar() {
    editMoves("uproar", { onTryHit: undefined });
    editConditions("uproar", {
      durationCallback: undefined,
      onStart() {
        this.effectState.turns = this.random(2, 6);
      },
      onAnySetStatus: ({ id }, pokemon) => (id === "slp" && hearsUproar(pokemon) ? null : undefined),
      onAnyTryAddVolatile: ({ id }, pokemon) => (id === "yawn" && hearsUproar(pokemon) ? null : undefined),
      onAnyBeforeMovePriority: 20,
      onAnyBeforeMove(pokemon) {
        if (pokemon.status === "slp" && hearsUproar(pokemon)) pokemon.cureStatus();
      },
      onResidual(pokemon) {
        for (const other of standing(this))
          if (other.status === "slp" && hearsUproar(other)) other.cureStatus();
        countDown(this, pokemon);
      },
    });
  },

  bide() {
    editConditions("bide", {
      duration: undefined,
      onDamage(damage, target, source, effect) {
        if (effect.id === "liquidooze") store(target, damage, source);
      },
      onBeforeMove: undefined,
      onMoveAborted: undefined,
      onDamagingHit(damage, target, source, move) {
        if (!move.flags.futuremove) store(target, damage, source);
      },
    });
    editMoves("painsplit", (old) => ({
      onHit(target, source, move) {
        const { hp } = target;
        if (hp >= Math.floor((hp + source.hp) / 2)) store(target, Math.ceil((hp - source.hp) / 2), source);
        return run(old.onHit, this, target, source, move);
      },
    }));
    editMoves("bide", {
      accuracy: true,
      beforeMoveCallback: undefined,
      onModifyMove(move, pokemon) {
        const stored = pokemon.volatiles.bide;
        if (!stored) return;
        move.volatileStatus = undefined;
        stored.waited = !stored.waited;
        if (stored.waited) return;
        pokemon.removeVolatile("bide");
        if (!stored.totalDamage) return;
        const release = { target: "normal", accuracy: 100, ignoreImmunity: false, returnTo: stored.seat };
        Object.assign(move, release, { damage: 2 * stored.totalDamage });
      },
    });
  },

  "fury-cutter"() {
    editMoves("furycutter", {
      onHit: undefined,
      basePowerCallback: (source, _target, move) => move.basePower << (stay(source).furyCuts ?? 0),
    });
    afterEachTarget((_target, source, move, worked) => {
      if (move.id === "furycutter")
        stay(source).furyCuts = worked ? Math.min(4, (stay(source).furyCuts ?? 0) + 1) : 0;
    });
  },

  rage() {
    editMoves("rage", { self: undefined });
    editConditions("rage", {
      onHit: undefined,
      onBeforeMove: undefined,
      onBeforeTurn(pokemon) {
        if (this.queue.willMove(pokemon)?.move.id !== "rage") pokemon.removeVolatile("rage");
      },
      onDamagingHit(damage, target, source, move) {
        const isForeseen = move.flags.futuremove && move.type === "???";
        if (damage && !isForeseen && !target.isAlly(source)) this.boost({ atk: 1 }, target, target);
      },
    });
    addRules({
      onTryHitPriority: 2,
      onTryHit(target, source, move) {
        if (move.id === "rage" && !target.volatiles.substitute) source.addVolatile("rage");
      },
    });
  },

  "protect-odds"() {
    editMoves("protect detect endure", {
      onHit: undefined,
      onPrepareHit(pokemon) {
        const streak = stay(pokemon).protects ?? 0;
        const works = !!this.queue.willAct() && this.randomChance(1, [1, 2, 4, 8][streak] ?? 550);
        stay(pokemon).protects = works ? streak + 1 : 0;
        return works;
      },
    });
    atRemembering(({ user, move, chosen, used }) => {
      if (chosen !== "batonpass" && !(used && move.stallingMove)) stay(user).protects = 0;
    });
  },
};
