// For the speed comparison, takes out what Showdown does for its players and our engine does not:
// the text of its logs, its requests, and the checking of each choice against one.

import { Battle, Pokemon, Side, Teams, toID } from "@pkmn/sim";

export function strip(): void {
  const battle = Battle.prototype;
  const nothing = () => undefined;
  battle.add = battle.addMove = battle.addSplit = battle.attrLastMove = battle.retargetLastMove = nothing;
  battle.debug = battle.hint = battle.sendUpdates = nothing;
  Teams.pack = Side.prototype.getChoice = () => "";

  const { getRequests } = battle;
  battle.getRequests = function (type) {
    if (type !== "move") return getRequests.call(this, type);
    return this.sides.map((side) => ({ active: [], side: side.getRequestData() }));
  };
  Pokemon.prototype.getMoves = function () {
    return this.moveSlots;
  };
  Side.prototype.chooseMove = function (number, targetLoc = 0) {
    const pokemon = this.active[this.getChoiceIndex()];
    this.choice.actions.push({ choice: "move", pokemon, ...order(pokemon, Number(number) - 1, targetLoc) });
    return true;
  };
}

function order(pokemon: Pokemon, moveSlot: number, targetLoc: number) {
  const locked = toID(pokemon.getLockedMove());
  if (locked) {
    const aim: number = pokemon.volatiles[locked]?.targetLoc ?? pokemon.lastMoveTargetLoc ?? 0;
    return { moveid: locked, targetLoc: aim };
  }
  const { id, pp, disabled } = pokemon.moveSlots[moveSlot];
  return pp > 0 && !disabled ? { moveid: id, moveSlot, targetLoc } : { moveid: "struggle" };
}
