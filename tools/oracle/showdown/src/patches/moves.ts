// Single moves.

import type { ActiveMove, Battle, BoostID, Pokemon } from "@pkmn/sim";

import {
  addRules,
  editConditions,
  editItems,
  editMoves,
  run,
  wrapActions,
  wrapBattle,
  type Patches,
} from "../editing.js";
import { afterEachTarget, memory, wound, wounds, type Wound } from "../memory.js";
import { hasReached } from "../move-end.js";
import { atSeat, seatOf } from "../seats.js";
import { interrupt } from "./multi-turn.js";
import { payAgain } from "./targets.js";

/** The hit that Counter or Mirror Coat would return. */
function woundToReturn(user: Pokemon, move: ActiveMove): Wound | undefined {
  const last = wound(user, move.id === "counter" ? "physicalWound" : "specialWound");
  return last && user.foes().includes(atSeat(user.battle, last.seat)) ? last : undefined;
}

export const moves: Patches = {
  counter() {
    editMoves("counter mirrorcoat", {
      beforeTurnCallback: undefined,
      damageCallback: undefined,
      onModifyMove(move, user) {
        const last = woundToReturn(user, move);
        Object.assign(move, last ? { damage: 2 * last.damage, returnTo: last.seat } : { target: "self" });
      },
      onTry: (_source, _target, move) => !!move.damage,
    });
  },

  "focus-punch"() {
    editMoves("focuspunch", { beforeTurnCallback: undefined, onTry: undefined });
    addRules({
      onTryMove: (user, _target, move) =>
        move.id === "focuspunch" && wounds(user).length ? false : undefined,
    });
  },

  "fake-out"() {
    editMoves("fakeout", { onTry: (source) => source.activeTurns <= 1 });
  },

  eruption() {
    editMoves("eruption waterspout", {
      basePowerCallback: undefined,
      onModifyMove(move, user) {
        move.basePower = Math.max(1, Math.floor((move.basePower * user.hp) / user.maxhp));
      },
    });
  },

  "super-fang"() {
    const except = (handler: unknown) =>
      function (this: Battle, damage: number, target: Pokemon, source: Pokemon, effect: { id: string }) {
        return effect.id === "superfang" ? undefined : run(handler, this, damage, target, source, effect);
      };
    editConditions("endure", (old) => ({ onDamage: except(old.onDamage) }));
    editItems("focusband", (old) => ({ onDamage: except(old.onDamage) }));
  },

  imprison() {
    editMoves("imprison", {
      onTryHit: (user) => user.side.foe.active.some((foe) => foe.moves.some((move) => user.hasMove(move))),
    });
  },

  psywave() {
    editMoves("psywave", {
      damageCallback(source) {
        return Math.floor((source.level * (50 + 10 * this.random(11))) / 100);
      },
    });
  },

  present() {
    editMoves("present", {
      onModifyMove(move) {
        const roll = this.random(256);
        if (roll < 204) move.basePower = roll < 102 ? 40 : roll < 178 ? 80 : 120;
        else
          Object.assign(move, {
            heal: [1, 4],
            category: "Status",
            ignoreImmunity: true,
            flags: { protect: 1, bypasssub: 1 },
          });
      },
    });
  },

  "spit-up"() {
    let stockpile = 0;
    editMoves("spitup", {
      basePower: 100,
      basePowerCallback: undefined,
      willCrit: false,
      onAfterMove: undefined,
      onTry(source, target) {
        stockpile = source.volatiles.stockpile?.layers ?? 0;
        if (target.volatiles.protect) source.removeVolatile("stockpile");
      },
      onTryHit: () => stockpile > 0,
    });
    afterEachTarget((target, source, move) => {
      if (move.id !== "spitup" || hasReached() || target.volatiles.protect) return;
      const { chosen } = memory(source.battle);
      payAgain(source, target, chosen === "sleeptalk" ? move.id : chosen);
    });
    addRules({
      onTryHit(_target, source, move) {
        if (move.id === "spitup") source.removeVolatile("stockpile");
      },
      onModifyDamagePhase2(_damage, _source, _target, move) {
        if (move.id === "spitup") this.chainModify(stockpile);
      },
    });
    wrapBattle("randomizer", function (original, damage) {
      return this.activeMove?.id === "spitup" && this.effect.id !== "confusion" ? damage : original(damage);
    });
  },

  charge() {
    editConditions("charge", {
      duration: 2,
      onBasePower: undefined,
      onMoveAborted: undefined,
      onAfterMove: undefined,
      onRestart() {
        this.effectState.duration = 2;
      },
      onModifyDamagePhase2Priority: 50,
      onModifyDamagePhase2(_damage, _source, _target, move) {
        if (this.dex.moves.get(move.id).type === "Electric") this.chainModify(2);
      },
    });
  },

  "brick-break"() {
    addRules({
      onTryHit(_target, source, move) {
        if (move.id !== "brickbreak") return;
        source.side.foe.removeSideCondition("reflect");
        source.side.foe.removeSideCondition("lightscreen");
      },
    });
  },

  "jump-kick"() {
    editMoves("jumpkick highjumpkick", { onMoveFail: undefined });
    afterEachTarget((target, source, move, worked) => {
      if (worked || !move.hasCrashDamage || !target.runImmunity(move)) return;
      if (target.ability === "wonderguard" && target.runEffectiveness(move) <= 0) return;
      const { battle, item } = target;
      // A kick that misses does not set off a Berry.
      if (target.getItem().isBerry) target.item = "";
      move.willCrit = false;
      const damage = battle.actions.getDamage(source, target, move, true) || 0;
      target.item = item;
      battle.directDamage(Math.max(1, Math.min(damage, target.maxhp) >> 1), source, source, move);
    });
  },

  "recoil-first"() {
    addRules({
      onDamagingHit(damage, target, source, move) {
        if (move.recoil)
          this.damage(this.actions.calcRecoilDamage(damage, move, source), source, target, "recoil");
        move.recoil = undefined;
      },
    });
  },

  drain() {
    wrapBattle("heal", (original, amount, drainer, drained, effect) =>
      original(
        effect === "drain" && drainer ? Math.max(1, drainer.lastDamage >> 1) : amount,
        drainer,
        drained,
        effect,
      ),
    );
    addRules({
      onDamagingHit(damage, target, source, move) {
        if (move.drain && !damage) this.heal(1, source, target, "drain");
      },
    });
  },

  twineedle() {
    wrapActions("secondaries", function (original, targets, source, move, ...rest) {
      if (move.id !== "twineedle" || this.battle.effect === move) original(targets, source, move, ...rest);
    });
    editMoves("twineedle", {
      onAfterMoveSecondary(target, source, move) {
        if (!target.volatiles.substitute) this.actions.secondaries([target], source, move, move);
      },
    });
  },

  "thawing-hits"() {
    editConditions("frz", {
      onDamagingHit(damage, target, _source, move) {
        if (damage && move.type === "Fire" && move.id !== "hiddenpower") target.cureStatus();
      },
    });
  },

  memento() {
    editMoves("memento", (old) => ({
      flags: { ...old.flags, protect: undefined, bypasssub: 1 },
      boosts: undefined,
      selfdestruct: undefined,
      onHit(target, source) {
        const { boosts, volatiles } = target;
        if (!volatiles.protect && boosts.atk === -6 && boosts.spa === -6) return false;
        source.faint();
        if (volatiles.protect || volatiles.substitute) return false;
        this.boost(old.boosts ?? {}, target, source);
      },
    }));
  },

  spite() {
    editMoves("spite", {
      onHit(target) {
        const slot = target.lastMove && target.getMoveData(target.lastMove);
        if (!slot || slot.pp < 2) return false;
        target.deductPP(slot.id, this.random(2, 6));
        if (!slot.pp) interrupt(target);
      },
    });
  },

  "parting-shots"() {
    editConditions("grudge", {
      onFaint(target, source, effect) {
        const isStruck = effect?.effectType === "Move" && !effect.flags.futuremove;
        const slot = isStruck ? memory(this).slots[seatOf(source)] : undefined;
        if (slot === undefined || !source.hp || target.isAlly(source)) return;
        for (const own of [source.moveSlots[slot], source.baseMoveSlots[slot]]) if (own) own.pp = 0;
      },
    });
    editConditions("destinybond", (old) => ({
      onFaint(target, source, effect) {
        if (!(effect as Partial<ActiveMove> | null)?.multihit) run(old.onFaint, this, target, source, effect);
      },
    }));
    afterEachTarget((target, source, move) => {
      const takesUserAlong =
        !target.hp && target.volatiles.destinybond && !target.isAlly(source) && !move.multihit;
      if (!takesUserAlong || !source.hp) return;
      source.battle.faintMessages();
      source.status = "";
    });
  },

  "idle-successes"() {
    editMoves("roleplay", { onTryHit: (target) => target.ability !== "wonderguard" });
    wrapBattle("skillSwap", (original, source, target) =>
      source.ability === target.ability && source.ability !== "wonderguard"
        ? undefined
        : original(source, target),
    );
    editConditions("foresight", { onRestart: () => true });
    wrapBattle("boost", function (original, boosts, target, source, effect, ...rest) {
      const result = original(boosts, target, source, effect, ...rest);
      const couldFall = Object.keys(boosts).some((stat) => target && target.boosts[stat as BoostID] > -6);
      return (
        result ??
        ((effect?.id === memory(this).chosen || effect === this.activeMove) && couldFall ? true : null)
      );
    });
  },
};
