// Obeys commands.txt with the JavaScript reader; see reader_session.h.

import { readFileSync } from "node:fs";

import { Table } from "../../../resources/runtime/javascript/batten-table.mjs";

/** @type {Table} */
let table;

/** @param {string} path */
function load(path) {
  try {
    // Node's buffers are often views into a larger one, and need not be aligned.
    table = new Table(Buffer.concat([Buffer.alloc(1), readFileSync(path)]).subarray(1));
    return [table.splines.length, table.upAxis, Number(table.leftHanded), table.unitsPerMetre];
  } catch (error) {
    return ["error", String(error)];
  }
}

/** @param {string} hex */
function find(hex) {
  const s = table.find(Buffer.from(hex, "hex").toString());
  if (!s) return ["none"];
  return [s.id, Number(s.closed), Math.floor(s.length), s.sampleCount, Buffer.from(s.name).toString("hex")];
}

/** @type {(by: string, numbers: number[]) => number[]} */
function sample(by, [index, x, y, z]) {
  const spline = table.splines[index];
  const f = by === "distance" ? spline.atDistance(x, y === 1)
    : by === "alpha" ? spline.atAlpha(x, y === 1)
    : spline.nearest({ x, y, z });
  const vectors = [f.position, f.tangent, f.up, f.right, f.scale].flatMap((v) => [v.x, v.y, v.z]);
  return [...vectors, f.roll, f.key, f.distance, f.alpha, f.gap];
}

/** @type {(value: any) => any} */
function withTextInHex(value) {
  if (typeof value === "string") return Buffer.from(value).toString("hex");
  if (Array.isArray(value)) return value.map(withTextInHex);
  return value instanceof Object ? Object.fromEntries(withTextInHex(Object.entries(value))) : value;
}

/** @type {(verb: string, words: string[]) => unknown[]} */
function places(verb, [index, from, last]) {
  const s = table.splines[Number(index)];
  if (verb === "channel") return [s.channel(Buffer.from(last, "hex").toString(), Number(from), -1)];
  if (verb === "between") return s.markersBetween(Number(from), Number(last)).map((marker) => marker.name);
  const markers = s.markers.map((marker) => [marker.name, marker.distance, marker.value]);
  return [JSON.stringify(withTextInHex([s.length, ...s.channelNames, ...markers]))];
}

/** @type {(v: {x: number, y: number, z: number}) => number[]} */
const xyz = (v) => [v.x, v.y, v.z];

/** @type {(verb: string, numbers: number[]) => unknown[]} */
function travel(verb, n) {
  if (verb === "junctions") {
    return table.junctions.flatMap(({ name, kind, position, arms }) =>
      [name, kind, ...xyz(position), ...arms.flatMap((arm) => [arm.spline, arm.distance, Number(arm.reversed)])]);
  }
  if (verb === "time") {
    const f = table.splines[n[0]].atTime(n[1], n[2] === 1);
    return [table.splines[n[0]].duration, f.time, f.speed, ...[f.position, f.look, f.lookUp].flatMap(xyz), f.fov];
  }
  const route = table.route(table.findId(n[0]) ?? 0, n[1], n[2], n[3]);
  if (!route) return ["none"];
  const f = route.atDistance(n[4], n[5]);
  const legs = route.legs.flatMap((leg) => [leg.spline.id, leg.from, leg.to, leg.junction?.name ?? "-"]);
  return [route.length, ...[f.position, f.tangent, f.up, f.right].flatMap(xyz), ...legs];
}

for (const line of readFileSync("commands.txt", "utf8").trimEnd().split("\n")) {
  const [verb, ...words] = line.split("\t");
  const answer = verb === "load" ? load(words[0])
    : verb === "find" ? find(words[0])
    : ["channel", "between", "places"].includes(verb) ? places(verb, words)
    : ["junctions", "route", "time"].includes(verb) ? travel(verb, words.map(Number))
    : sample(verb, words.map(Number));
  console.log(`> ${answer.join(" ")}`);
}
