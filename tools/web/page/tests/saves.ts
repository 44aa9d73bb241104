// The project's sample saves, and variations on them.

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { deflateSync } from "node:zlib";

export const inProject = (path: string) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

/** Typhlosion, Ampharos and Lugia in the party, two identical Unown in box 1 and a Shuckle in box 14. */
export const CRYSTAL = readFileSync(inProject("crates/save/tests/samples/crystal.sav"));
/** Pikachu in the party, Bulbasaur in box 2, Mew in box 12 and Rhydon at the Day-Care. */
export const RED = readFileSync(inProject("crates/save/tests/samples/red.sav"));

/** Where `CRYSTAL` has the first of its party: in the species list, and its record. */
export const LEADER_LISTED = 0x2866;
export const LEADER = 0x286d;

/** With bytes changed, and its checksum renewed. */
export function crystalWith(...patches: [number, number][]): Buffer {
  const save = Buffer.from(CRYSTAL);
  for (const [at, byte] of patches) save[at] = byte;
  const sum = save.subarray(0x2009, 0x2b83).reduce((sum, byte) => sum + byte);
  save.writeUInt16LE(sum & 0xffff, 0x2d0d);
  return save;
}

/** With 20 Pokémon in each of its 14 boxes, and every species among them. */
export function fullCrystal(): Buffer {
  const save = Buffer.from(CRYSTAL);
  for (let box = 0; box < 14; box++) {
    const list = save.subarray((box < 7 ? 0x4000 : 0x6000) + (box % 7) * 0x450);
    [list[0], list[21]] = [20, 0xff];
    for (let place = 0; place < 20; place++) {
      CRYSTAL.copy(list, 22 + place * 32, LEADER, LEADER + 32);
      list[1 + place] = list[22 + place * 32] = ((box * 20 + place) % 251) + 1;
      for (const names of [662, 882])
        CRYSTAL.copy(list, names + place * 11, 0x4000 + names, 0x4000 + names + 11);
    }
  }
  return save;
}

function word(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32LE(value);
  return bytes;
}

/** As RetroArch compresses it. */
export function rzip(save: Buffer): Buffer {
  const stream = deflateSync(save);
  return Buffer.concat([
    Buffer.from("#RZIPv\x01#"),
    ...[save.length, save.length, 0, stream.length].map(word),
    stream,
  ]);
}

export const gameShark = (save: Buffer) => Buffer.concat([Buffer.from("ADVSAVEG"), Buffer.alloc(1064), save]);

export function goomba(games: Record<string, Buffer>): Buffer {
  const records = Object.entries(games).map(([title, save]) => {
    // LZO's form for bytes that are not compressed at all.
    const [zeros, rest] = [Math.floor((save.length - 19) / 255), ((save.length - 19) % 255) + 1];
    const parts = [Buffer.alloc(48 + 1 + zeros), Buffer.of(rest), save, Buffer.of(0x11, 0, 0)];
    const record = Buffer.concat(parts);
    record.writeUInt32LE(record.length | (1 << 16));
    record.writeUInt32LE(save.length, 4);
    record.write(title, 16);
    return record;
  });
  return Buffer.concat([word(0x57a731d8), ...records, word(0)]);
}
