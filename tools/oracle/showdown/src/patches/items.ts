// Held items that Emerald has.

import type { ActiveMove, Battle, BoostID, Pokemon } from "@pkmn/sim";

import { editItems, run, wrapBattle, type Patches } from "../editing.js";
import { memory } from "../memory.js";
import { scenarioOf } from "../scenario.js";
import { seatOf } from "../seats.js";

const PINCH_BERRIES: Record<string, BoostID[]> = {
  liechiberry: ["atk"],
  ganlonberry: ["def"],
  salacberry: ["spe"],
  petayaberry: ["spa"],
  apicotberry: ["spd"],
  starfberry: ["atk", "def", "spe", "spa", "spd"],
};

function ringShellBell(
  this: Battle,
  damage: number,
  target: Pokemon,
  source: Pokemon,
  move: ActiveMove,
): void {
  const isForeseen = move.flags.futuremove || memory(this).aftermath[seatOf(target)];
  if (damage && !isForeseen) this.heal(damage / 8, source, source);
}

export const items: Patches = {
  "cure-timing"() {
    let hasActed = false;
    wrapBattle("runAction", (original, action) => {
      hasActed = ["move", "switch", "instaswitch"].includes(action.choice);
      return original(action);
    });
    wrapBattle("eachEvent", (original, event, ...rest) => {
      if (hasActed || event !== "Update") original(event, ...rest);
    });
    editItems("lumberry", { onAfterSetStatus: undefined });
    editItems("whiteherb", (old) => ({
      onAnySwitchIn: undefined,
      onAnyAfterMove: undefined,
      onResidualOrder: 10,
      onResidualSubOrder: 4,
      onUpdate(pokemon) {
        run(old.onStart, this, pokemon);
      },
    }));
  },

  "leppa-berry"() {
    editItems("leppaberry", {
      onUpdate: undefined,
      onResidualOrder: 10,
      onResidualSubOrder: 4,
      onResidual(pokemon) {
        const slot = pokemon.baseMoveSlots.find(({ pp }) => !pp);
        if (slot && pokemon.eatItem()) slot.pp = Math.min(10, slot.maxpp);
      },
      onEat: undefined,
    });
  },

  "pinch-berries"() {
    for (const [berry, stats] of Object.entries(PINCH_BERRIES)) {
      editItems(berry, { onTryEatItem: (_item, pokemon) => stats.some((stat) => pokemon.boosts[stat] < 6) });
    }
    editItems("lansatberry", { onTryEatItem: (_item, pokemon) => !pokemon.volatiles.focusenergy });
  },

  "kings-rock"() {
    editItems("kingsrock", (old) => ({
      onModifyMove: undefined,
      onSourceDamagingHit(damage, target, _source, { id }) {
        const probe: Partial<ActiveMove> = { id };
        run(old.onModifyMove, this, probe);
        const mayFlinch = damage && probe.secondaries && target.ability !== "shielddust";
        if (mayFlinch && this.randomChance(1, 10)) target.addVolatile("flinch");
      },
    }));
  },

  "shell-bell"() {
    editItems("shellbell", {
      onAfterMoveSecondarySelf: undefined,
      onSourceDamagingHit: ringShellBell,
      onSourceAfterSubDamage: ringShellBell,
    });
  },

  "species-items"() {
    editItems("metalpowder", {
      onModifyDef(_defense, holder) {
        if (holder.species.id === "ditto") this.chainModify(2);
      },
    });
    function shine(this: Battle, _stat: number, holder: Pokemon): void {
      const isEon = holder.species.id === "latias" || holder.species.id === "latios";
      if (isEon && scenarioOf(this).rules === "link") this.chainModify(1.5);
    }
    editItems("souldew", { onModifySpA: shine, onModifySpD: shine });
  },
};
