// A beast that frenzies charges the nearest model that it sees, for one blow.
import { slowGap } from '../../slow-geometry.js';
import { apart, crosses, lengthOf, meet, SLACK, wayOf, within } from '../measures.js';
import { GRAZE, heading, ROUGH } from './kinds.js';

/** A beast that stops with this much of its move and of its way left has stopped short. */
const SHORT = 0.5;

export function frenzyJudge(table, { down, lacks, sight, allowance, reachOf, isSurefooted }) {
  let frenzy: ReturnType<typeof frenzyOf> | undefined;

  function frenzyOf(beast) {
    const gapTo = ({ shape }) => slowGap(beast.shape, shape);
    const victims = [];
    for (const piece of table
      .others(beast)
      .filter(({ isObject }) => !isObject)
      .sort((p, q) => gapTo(p) - gapTo(q))) {
      if (victims.some((one) => gapTo(one) < gapTo(piece) - SLACK && sight.surelySees(beast, one))) break;
      if (sight.maySee(beast, piece)) victims.push(piece);
    }
    const inches = down.has(beast) ? 0 : allowance(beast)[lacks(beast, 'movement') ? 'advance' : 'charge'];
    return { beast, victims, inches, start: beast.shape, moved: false, struck: false };
  }

  const areas = (beast) => (isSurefooted(beast) ? [] : table.terrain(...ROUGH));

  /** Whether it could have gone on towards a model, however slow the ground. */
  function stopsShort({ beast, start, inches }, victim) {
    const along = heading(start, victim.shape);
    const isSlow = crosses(wayOf(start, [start, along(start, inches)]), table.terrain(...ROUGH));
    const next = along(beast.shape, SHORT);
    const taken = [...table.others(beast).map(({ shape }) => shape), ...table.terrain('obstruction', 'obstacle')];
    const isOpen = table.holds(next) && !taken.some((shape) => within(next, shape, SHORT));
    return isOpen && apart(start, next) < (isSlow ? inches / 2 : inches) - SHORT;
  }

  return {
    begin(beast) {
      frenzy = frenzyOf(beast);
    },
    isOn: (piece) => frenzy?.beast === piece,
    /** Call before anything is done that is no part of the last frenzy. */
    settle() {
      const last = frenzy;
      frenzy = undefined;
      if (!last || last.struck || !last.victims.some((one) => sight.surelySees({ shape: last.start }, one))) return [];
      const { beast, victims } = last;
      const isInReach = ({ shape }) => within(beast.shape, shape, reachOf(beast, 0) - GRAZE);
      return [
        Number(beast.unit.attacks) > 0 && victims.every(isInReach) && `comes after ${beast.id} frenzies with no blow`,
        victims.every((one) => stopsShort(last, one)) && `comes after ${beast.id} stops short in a frenzy`,
      ];
    },
    move(piece, { path, end }) {
      if (frenzy?.beast !== piece || frenzy.moved || frenzy.struck) return ['moves in a frenzy that it is not in'];
      const [way, length] = [wayOf(piece.shape, path), lengthOf(path)];
      const isAhead = ({ shape }) => apart(heading(piece.shape, shape)(piece.shape, length), end) < GRAZE / 10;
      const ahead = frenzy.victims.filter(isAhead);
      const walls = isSurefooted(piece) ? [] : table.terrain('obstacle');
      const isSlow = areas(piece).some((area) => way.some((shape) => meet(area, shape)));
      const most = isSlow ? frenzy.inches / 2 : frenzy.inches;
      Object.assign(frenzy, { moved: true, victims: ahead });
      return [
        ahead.length === 0 && 'frenzies at what is not the nearest model',
        length > most + SLACK && `goes ${length}" in a frenzy`,
        crosses(way, [...table.others(piece).map(({ shape }) => shape), ...table.terrain('obstruction'), ...walls]) &&
          'frenzies through what is in its way',
      ];
    },
    blow({ by, target, attacks }) {
      if (frenzy?.beast !== by || frenzy.struck || attacks !== 1) return ['strikes in a frenzy that it is not in'];
      frenzy.struck = true;
      return [
        !frenzy.victims.includes(target) && 'frenzies at what is not the nearest model',
        !within(by.shape, target.shape, reachOf(by)) && 'attacks out of range',
      ];
    },
  };
}
