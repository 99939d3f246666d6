// Loads a .btable baked by Batten and samples it, in a browser or in Node. No dependencies. MIT licence.
//
//   const table = new Table(await (await fetch("track.btable")).arrayBuffer());
//   camera.position.copy(table.find("Road").atDistance(12.5).position);

/** @typedef {{x: number, y: number, z: number}} Vec3 */

/**
 * One place on a spline, in the table's axes and units. Tangent, up and right are unit length and perpendicular.
 * @typedef {object} Frame
 * @property {Vec3} position
 * @property {Vec3} tangent
 * @property {Vec3} up Includes the roll.
 * @property {Vec3} right
 * @property {Vec3} scale
 * @property {number} roll Degrees; positive lowers the right side.
 * @property {number} key
 * @property {number} distance
 * @property {number} alpha
 * @property {number} gap How far away the point given to `nearest` is.
 */

/**
 * A frame at a time. Without a camera, the view is straight ahead and `fov` is 0; with one it is vertical degrees.
 * @typedef {Frame & {time: number, speed: number, look: Vec3, lookUp: Vec3, fov: number}} TimedFrame
 */

/**
 * Where a spline meets a junction.
 * @typedef {object} Arm
 * @property {number} spline Its id.
 * @property {number} distance
 * @property {boolean} reversed At a switch, the spline runs against the first arm's.
 */

/** @typedef {{name: string, kind: "road" | "switch" | "link", position: Vec3, arms: readonly Arm[]}} Junction */

/**
 * A stretch of one spline, as far as the next junction or the goal.
 * @typedef {object} Leg
 * @property {Spline} spline
 * @property {number} from
 * @property {number} to Less than `from` to go backwards. On a loop it may be past the seam.
 * @property {Junction | null} junction At its end. Null on the last leg.
 */

/**
 * A named place on a spline.
 * @typedef {object} Marker
 * @property {string} name
 * @property {number} distance
 * @property {any} value Parsed JSON, or null.
 */

// Where each field lies among an entry's 16 floats.
const POSITION = 0, TANGENT = 4, KEY = 7, UP = 8, ROLL = 11, SCALE = 12, STRIDE = 16;

/** @type {(a: Vec3, s: number, b: Vec3, t: number) => Vec3} */
const sum = (a, s, b, t) => ({ x: a.x * s + b.x * t, y: a.y * s + b.y * t, z: a.z * s + b.z * t });
/** @type {(a: Vec3, b: Vec3) => Vec3} */
const minus = (a, b) => sum(a, 1, b, -1);
/** @type {(a: Vec3, b: Vec3) => number} */
const dot = (a, b) => a.x * b.x + a.y * b.y + a.z * b.z;
/** @type {(a: Vec3, b: Vec3) => Vec3} */
const cross = (a, b) => ({ x: a.y * b.z - a.z * b.y, y: a.z * b.x - a.x * b.z, z: a.x * b.y - a.y * b.x });
/** @type {(v: Vec3) => number} */
const norm = (v) => Math.sqrt(dot(v, v));
/** @type {(v: Vec3) => Vec3} */
const unit = (v) => sum(v, 1 / norm(v), v, 0);
/** @type {(floats: Float32Array, row: number, field: number) => Vec3} */
const vectorIn = (floats, row, field) => {
  const at = row * STRIDE + field;
  return { x: floats[at], y: floats[at + 1], z: floats[at + 2] };
};
/** @type {(cause: string) => Error} */
const damaged = (cause) => new Error(`the table is damaged: ${cause}`);

/** @type {(value: any) => any[]} */
const listIn = (value) => (Array.isArray(value) ? value : []);
const BAD_PLACE = "a channel or a marker is not valid", BAD_JUNCTION = "a junction is not valid";

/** The distances of keys or markers, in order. On a loop they repeat every lap, so an index may pass either end. */
class Stops {
  /**
   * @param {any[]} distances One that is the length as a 32-bit float becomes the length exactly.
   * @param {{closed: boolean, length: number}} spline
   */
  constructor(distances, { closed, length }) {
    if (!distances.every((d, i) => typeof d === "number" && d >= (distances[i - 1] ?? 0))) throw damaged(BAD_PLACE);
    /** @type {number[]} */
    this.distances = distances.map((d) => (d > length * (1 - 1e-7) ? length : d));
    this.count = distances.length;
    this.lap = closed ? length : 0;
  }

  /** @param {number} index */
  #lapsBefore(index) {
    return this.lap > 0 ? Math.floor(index / this.count) : 0;
  }

  /** @param {number} index */
  item(index) {
    return Math.min(Math.max(index - this.#lapsBefore(index) * this.count, 0), this.count - 1);
  }

  /** @param {number} index */
  at(index) {
    return this.distances[this.item(index)] + this.#lapsBefore(index) * this.lap;
  }

  /**
   * The index of the first that is past `distance`, or with `orAt` of the first that is not before it.
   * @param {number} distance
   * @param {boolean} orAt
   */
  firstPast(distance, orAt) {
    let low = this.lap > 0 ? (Math.floor(distance / this.lap) - 2) * this.count : 0;
    let high = low + (this.lap > 0 ? 4 : 1) * this.count;
    while (low < high) {
      const middle = low + Math.floor((high - low) / 2);
      if (orAt ? this.at(middle) >= distance : this.at(middle) > distance) high = middle;
      else low = middle + 1;
    }
    return low;
  }
}

class Channel {
  #keys;
  #values;
  #blend;

  /**
   * @param {any} json
   * @param {{closed: boolean, length: number}} spline
   */
  constructor(json, spline) {
    const pairs = listIn(json?.keys).map(listIn);
    if (pairs.length === 0 || pairs.some((pair) => pair.length !== 2)) throw damaged(BAD_PLACE);
    this.#keys = new Stops(pairs.map((pair) => pair[0]), spline);
    this.#values = pairs.map((pair) => Number(pair[1]));
    this.#blend = json.blend;
  }

  /** @param {number} distance */
  valueAt(distance) {
    const keys = this.#keys;
    const wrapped = keys.lap > 0 ? Math.min(distance - Math.floor(distance / keys.lap) * keys.lap, keys.lap) : distance;
    const along = wrapped > 0 ? wrapped : 0;
    const key = keys.firstPast(along, false) - 1;
    const value = this.#values[keys.item(key)], run = this.#run(key), rise = this.#rise(key);
    if (this.#blend === "step" || run <= 0) return value;
    const u = (along - keys.at(key)) / run;
    if (this.#blend !== "smooth") return value + rise * u;
    const bulge = this.#slope(key) * (1 - u) - this.#slope(key + 1) * u;
    return value + rise * u * u * (3 - 2 * u) + bulge * run * u * (1 - u);
  }

  /** @param {number} key */
  #rise(key) {
    return this.#values[this.#keys.item(key + 1)] - this.#values[this.#keys.item(key)];
  }

  /** @param {number} key */
  #run(key) {
    return this.#keys.at(key + 1) - this.#keys.at(key);
  }

  /**
   * Fritsch and Butland's slope, which cannot overshoot the key on either side.
   * @param {number} key
   */
  #slope(key) {
    const back = this.#run(key - 1), ahead = this.#run(key), rose = this.#rise(key - 1), rises = this.#rise(key);
    if (back <= 0 || ahead <= 0 || rose * rises <= 0) return 0;
    return (3 * (back + ahead)) / (((back + 2 * ahead) * back) / rose + ((2 * back + ahead) * ahead) / rises);
  }
}

/** Rows of numbers that each start with a time, in order. @type {(list: any, width: number) => number[][]} */
function readTimedRows(list, width) {
  const rows = listIn(list).map(listIn);
  if (!rows.every((row, i) => row.length === width && row.every(Number.isFinite) && row[0] >= (rows[i - 1]?.[0] ?? 0)))
    throw damaged("a spline's timing is not valid");
  return rows;
}

/** @type {(rows: number[][], time: number) => {a: number[], b: number[], seconds: number, u: number}} */
function rowsAround(rows, time) {
  let low = 1;
  for (let high = rows.length; low < high; ) {
    const middle = (low + high) >>> 1;
    if (rows[middle][0] > time) high = middle;
    else low = middle + 1;
  }
  const a = rows[low - 1], b = rows[low] ?? a, seconds = b[0] - a[0];
  return { a, b, seconds, u: seconds > 0 ? (time - a[0]) / seconds : 0 };
}

/** Sampling a spline that has no entries throws a RangeError. */
export class Spline {
  #floats;
  #leftHanded;
  #channels;
  #markerStops;
  #timing;
  #camera;

  /**
   * Splines come from a `Table`.
   * @param {{id: number, name: string, closed: boolean, length: number}} record
   * @param {Float32Array} floats
   * @param {boolean} leftHanded
   * @param {any} [described] Its entry in the metadata.
   */
  constructor(record, floats, leftHanded, described, unitsPerMetre = 1) {
    /** @readonly */ this.id = record.id;
    /** @readonly */ this.name = record.name;
    /** @readonly */ this.closed = record.closed;
    /** @readonly */ this.length = record.length;
    /** @readonly */ this.sampleCount = floats.length / STRIDE;
    this.#floats = floats;
    this.#leftHanded = leftHanded;

    const channels = listIn(described?.channels);
    this.#channels = new Map(channels.map((json) => [String(json?.name), new Channel(json, record)]));
    /** @readonly @type {readonly string[]} */
    this.channelNames = [...this.#channels.keys()];
    const markers = listIn(described?.markers);
    const stops = new Stops(markers.map((json) => json?.distance), record);
    /** In order of distance. @readonly @type {readonly Marker[]} */
    this.markers = markers.map(({ name, value = null }, i) => ({ name, distance: stops.distances[i], value }));
    this.#markerStops = stops;

    const timing = readTimedRows(described?.timing, 3), usual = 6 * unitsPerMetre;
    this.#timing = timing.length > 0 ? timing : [[0, 0, usual], [this.length / usual, this.length, usual]];
    this.#camera = readTimedRows(described?.camera, 8);
    /** Seconds that its rider takes. Without a motion it goes 6 metres a second. @readonly */
    this.duration = this.#timing[this.#timing.length - 1][0];
  }

  /**
   * Past an end this stops there, or with `wrap` goes round again.
   * @param {number} distance
   */
  atDistance(distance, wrap = false) {
    return this.atAlpha(this.length > 0 ? distance / this.length : 0, wrap);
  }

  /** @param {number} alpha The share of the length, from 0 to 1. */
  atAlpha(alpha, wrap = false) {
    const share = wrap ? alpha - Math.floor(alpha) : alpha;
    return this.#atRow((share > 0 ? Math.min(share, 1) : 0) * (this.sampleCount - 1));
  }

  /**
   * Where the rider is after so many seconds, with its speed and what its camera sees.
   * @param {number} seconds
   * @returns {TimedFrame}
   */
  atTime(seconds, wrap = false) {
    const lapped = wrap && this.duration > 0 ? seconds - Math.floor(seconds / this.duration) * this.duration : seconds;
    const time = lapped > 0 ? Math.min(lapped, this.duration) : 0;
    const { a, b, seconds: span, u } = rowsAround(this.#timing, time);
    const rise = b[1] - a[1], pace = span > 0 ? rise / span : 0;
    const frame = this.atDistance(a[1] + rise * u * u * (3 - 2 * u) + (a[2] * (1 - u) - b[2] * u) * span * u * (1 - u));
    const speed = (6 * pace * u + a[2] * (1 - 3 * u)) * (1 - u) + b[2] * u * (3 * u - 2);
    if (this.#camera.length === 0) return { ...frame, time, speed, look: frame.tangent, lookUp: frame.up, fov: 0 };
    const aim = rowsAround(this.#camera, time);
    const [, x, y, z, ux, uy, uz, fov] = aim.a.map((value, i) => value + (aim.b[i] - value) * aim.u);
    const look = unit({ x, y, z });
    return { ...frame, time, speed, look, lookUp: unit(cross(cross(look, { x: ux, y: uy, z: uz }), look)), fov };
  }

  /** @param {Vec3} point */
  nearest(point) {
    const step = this.length / (this.sampleCount - 1);
    let best = { gap: Infinity, row: 0 };
    /**
     * Entries are evenly spaced, so the gaps to a stretch's two ends bound how near any of it can come.
     * @type {(first: number, last: number) => void}
     */
    const narrow = (first, last) => {
      const start = vectorIn(this.#floats, first, POSITION), end = vectorIn(this.#floats, last, POSITION);
      const fromStart = minus(point, start);
      const firstGap = norm(fromStart), lastGap = norm(minus(point, end));
      if (firstGap + lastGap - (last - first) * step > 2 * best.gap) return;
      if (last - first > 1) {
        const middle = (first + last) >>> 1;
        if (firstGap <= lastGap) narrow(first, middle);
        narrow(middle, last);
        if (firstGap > lastGap) narrow(first, middle);
        return;
      }
      const chord = minus(end, start), along = dot(fromStart, chord);
      const t = along > 0 ? Math.min(along / dot(chord, chord), 1) : 0;
      const gap = norm(sum(fromStart, 1, chord, -t));
      if (gap < best.gap) best = { gap, row: first + t };
    };
    if (this.sampleCount > 1) narrow(0, this.sampleCount - 1);
    const frame = this.#atRow(best.row);
    frame.gap = norm(minus(point, frame.position));
    return frame;
  }

  /**
   * A channel holds its end values on an open spline, and wraps on a loop. One that is not there gives `fallback`.
   * @param {string} name
   * @param {number} distance
   */
  channel(name, distance, fallback = NaN) {
    return this.#channels.get(name)?.valueAt(distance) ?? fallback;
  }

  /**
   * The markers met on the way, in order and each once, including one at `from` but not one at `to`.
   * It goes backwards if `to` is less. On a loop the distances may run past the seam.
   * @param {number} from
   * @param {number} to
   */
  markersBetween(from, to) {
    /** @type {Marker[]} */
    const met = [];
    const stops = this.#markerStops, forwards = to > from;
    if (!(forwards || to < from) || (stops.lap > 0 && !(Math.abs(from) < 1e9 * stops.lap))) return met;
    const first = stops.firstPast(from, forwards) - (forwards ? 0 : 1);
    for (let i = first; met.length < stops.count; i += forwards ? 1 : -1) {
      if (stops.lap === 0 && (i < 0 || i >= stops.count)) break;
      if (forwards ? stops.at(i) >= to : stops.at(i) <= to) break;
      met.push(this.markers[stops.item(i)]);
    }
    return met;
  }

  /** @type {(tangent: Vec3, up: Vec3) => Vec3} */
  #rightOf(tangent, up) {
    return this.#leftHanded ? cross(up, tangent) : cross(tangent, up);
  }

  /** @type {(row: number, roll: number) => Vec3} */
  #upRolledTo(row, roll) {
    const angle = ((roll - this.#floats[row * STRIDE + ROLL]) * Math.PI) / 180;
    const up = vectorIn(this.#floats, row, UP);
    return sum(up, Math.cos(angle), this.#rightOf(vectorIn(this.#floats, row, TANGENT), up), Math.sin(angle));
  }

  /** @type {(row: number) => Frame} */
  #atRow(row) {
    if (this.sampleCount === 0) throw new RangeError(`the spline "${this.name}" has no points`);
    const floats = this.#floats;
    const a = Math.floor(row), b = Math.min(a + 1, this.sampleCount - 1), t = row - a;
    /** @param {number} field */
    const number = (field) => floats[a * STRIDE + field] * (1 - t) + floats[b * STRIDE + field] * t;
    /** @param {number} field */
    const vector = (field) => sum(vectorIn(floats, a, field), 1 - t, vectorIn(floats, b, field), t);
    const roll = number(ROLL);
    const alpha = row / Math.max(this.sampleCount - 1, 1);

    // Rolling both entries to the same angle first keeps a fast roll from cancelling itself.
    let tangent = vector(TANGENT);
    let right = this.#rightOf(tangent, sum(this.#upRolledTo(a, roll), 1 - t, this.#upRolledTo(b, roll), t));
    if (norm(right) < 0.01) { // The curve doubles back or flips here.
      const nearer = t < 0.5 ? a : b;
      tangent = vectorIn(floats, nearer, TANGENT);
      right = this.#rightOf(tangent, this.#upRolledTo(nearer, roll));
    }
    tangent = unit(tangent);
    right = unit(right);
    return {
      position: vector(POSITION), tangent, up: this.#rightOf(right, tangent), right, scale: vector(SCALE),
      roll, key: number(KEY), distance: alpha * this.length, alpha, gap: 0,
    };
  }
}

/** @type {(a: Frame, b: Frame, u: number) => Partial<Frame>} */
function onArc(a, b, u) {
  const chord = minus(b.position, a.position), pace = (2 * norm(chord)) / (1 + norm(sum(a.tangent, 0.5, b.tangent, 0.5)));
  if (pace === 0) return {};
  const bulge = sum(a.tangent, 1 - u, b.tangent, -u);
  const swerve = sum(a.tangent, (1 - u) * (1 - 3 * u), b.tangent, u * (3 * u - 2));
  const position = sum(a.position, 1, sum(chord, u * u * (3 - 2 * u), bulge, pace * u * (1 - u)), 1);
  const tangent = unit(sum(chord, 6 * u * (1 - u), swerve, pace));
  const side = unit(cross(tangent, sum(a.up, 1 - u, b.up, u))), hand = Math.sign(dot(cross(a.tangent, a.up), a.right));
  return { position, tangent, up: cross(side, tangent), right: sum(side, hand, side, 0) };
}

export class Route {
  /**
   * Routes come from a `Table`.
   * @param {number} length
   * @param {readonly Leg[]} legs
   */
  constructor(length, legs) {
    /** @readonly */ this.length = length;
    /** @readonly */ this.legs = legs;
  }

  /**
   * The frame so far along the route, facing the way of travel. Its `distance` is that on its own spline.
   * With a `rounding`, it cuts each corner in an arc that starts so far before the junction, except at a switch.
   * @param {number} distance
   */
  atDistance(distance, rounding = 0) {
    const frame = this.#onSplines(distance);
    for (let i = 1, corner = 0; i < this.legs.length && rounding > 0; i++) {
      const { from, to, junction } = this.legs[i - 1], next = this.legs[i];
      const reach = Math.min(rounding, Math.abs(to - from) / 2, Math.abs(next.to - next.from) / 2);
      corner += Math.abs(to - from);
      if (Math.abs(distance - corner) < reach && junction?.kind !== "switch") {
        const share = (distance - corner + reach) / (2 * reach);
        return { ...frame, ...onArc(this.#onSplines(corner - reach), this.#onSplines(corner + reach), share) };
      }
    }
    return frame;
  }

  /** @param {number} distance */
  #onSplines(distance) {
    let on = this.legs[0], along = 0, left = distance;
    for (const leg of this.legs) {
      const span = Math.abs(leg.to - leg.from);
      if (span === 0) continue;
      on = leg;
      along = left > 0 ? Math.min(left, span) : 0;
      if ((left -= span) <= 0) break;
    }
    const sense = on.to < on.from ? -1 : 1;
    const frame = on.spline.atDistance(on.from + sense * along, on.spline.closed);
    /** @param {Vec3} v */
    const turned = (v) => sum(v, sense, v, 0);
    return { ...frame, tangent: turned(frame.tangent), right: turned(frame.right), roll: sense * frame.roll };
  }
}

/** @typedef {{spline: Spline, stops: Stop[]}} Line The stops are in order along it. */
/** @typedef {Arm & {line: Line, junction: Junction, all: Stop[], rank: number, slot: number}} Stop */
/**
 * `cost` is from the start to `end`, or to the goal if that is null.
 * @typedef {{line: Line, from: number, sense: number, run: number, cost: number, end: Stop | null, before?: Step}} Step
 */

/** A binary heap, with the least cost first. @type {(heap: Step[], step: Step) => void} */
function pushStep(heap, step) {
  let at = heap.length;
  for (; at > 0 && heap[(at - 1) >> 1].cost > step.cost; at = (at - 1) >> 1) heap[at] = heap[(at - 1) >> 1];
  heap[at] = step;
}

/** @param {Step[]} heap */
function popStep(heap) {
  const first = heap[0], last = heap[heap.length - 1];
  let at = 0;
  for (let child = 1; child < heap.length - 1; at = child, child = 2 * at + 1) {
    if (heap[child + 1].cost < heap[child].cost) child++;
    if (heap[child].cost >= last.cost) break;
    heap[at] = heap[child];
  }
  heap[at] = last;
  heap.pop();
  return first;
}

/** @type {(spline: Spline, distance: number) => number} */
function within({ closed, length }, distance) {
  const lapped = closed && length > 0 ? distance - Math.floor(distance / length) * length : distance;
  return lapped > 0 ? Math.min(lapped, length) : 0;
}

/**
 * Dijkstra's search over the ways out of junctions, since at a switch the way in decides which of those are open.
 * @type {(first: Line, start: number, goal: Line, goalDistance: number) => Route | null}
 */
function findRoute(first, start, goal, goalDistance) {
  /** @type {Step[]} */
  const waiting = [];
  /** @type {Step} */
  let best = { line: goal, from: 0, sense: 1, run: 0, cost: Infinity, end: null };
  /**
   * As far as the line's stop of that rank, which may be past either end of them.
   * @type {(line: Line, from: number, sense: number, rank: number, before?: Step) => void}
   */
  const follow = (line, from, sense, rank, before) => {
    const { spline: { closed, length }, stops } = line, past = rank < 0 || rank >= stops.length;
    const cost = before?.cost ?? 0;
    const end = past && !closed ? undefined : stops[(rank + stops.length) % stops.length];
    const reach = end ? (end.distance - from) * sense + (past ? length : 0) : Infinity;
    if (end) pushStep(waiting, { line, from, sense, run: reach, cost: cost + reach, end, before });
    let run = (goalDistance - from) * sense;
    if (run < 0 && closed) run += length;
    if (line === goal && run >= 0 && run <= reach && cost + run < best.cost)
      best = { line, from, sense, run, cost: cost + run, end: null, before };
  };
  follow(first, start, 1, first.stops.filter((stop) => stop.distance < start).length);
  follow(first, start, -1, first.stops.filter((stop) => stop.distance <= start).length - 1);
  const taken = new Set();
  while (waiting.length > 0 && waiting[0].cost < best.cost) {
    const step = popStep(waiting), end = /** @type {Stop} */ (step.end);
    for (const out of end.all) {
      for (const sense of [1, -1]) {
        const onward = (sense === step.sense) === (out.reversed === end.reversed);
        if (taken.has(out.slot + sense) || !(onward || (out !== end && end.junction.kind !== "switch"))) continue;
        taken.add(out.slot + sense);
        follow(out.line, out.distance, sense, out.rank + sense, step);
      }
    }
  }
  if (best.cost === Infinity) return null;
  const legs = [];
  for (let step = /** @type {Step | undefined} */ (best); step; step = step.before) {
    const { line: { spline }, from, sense, run, end } = step;
    legs.push({ spline, from, to: from + sense * run, junction: end?.junction ?? null });
  }
  const [a, b] = legs.reverse();
  // Setting off from a junction along one's own spline needs no leg that leads there.
  return new Route(best.cost, a.from === a.to && b?.spline === a.spline && b.from === a.from ? legs.slice(1) : legs);
}

/** Also gives the lines their stops. @type {(list: any, lines: Map<number, Line>) => Junction[]} */
function readJunctions(list, lines) {
  let slot = 0;
  const junctions = listIn(list).map((json) => {
    const [x, y, z] = listIn(json?.position);
    if (![x, y, z].every(Number.isFinite)) throw damaged(BAD_JUNCTION);
    /** @type {Stop[]} */
    const all = [];
    const junction = { name: String(json.name), kind: json.kind, position: { x, y, z }, arms: /** @type {Arm[]} */ ([]) };
    for (const given of listIn(json.arms)) {
      const line = lines.get(given?.spline);
      if (!line || typeof given.distance !== "number" || given.distance < 0) throw damaged(BAD_JUNCTION);
      const distance = given.distance > line.spline.length * (1 - 1e-7) ? line.spline.length : given.distance;
      const arm = { spline: line.spline.id, distance, reversed: given.reversed === true };
      const stop = { ...arm, line, junction, all, rank: 0, slot: (slot += 3) };
      junction.arms.push(arm);
      all.push(stop);
      line.stops.push(stop);
    }
    return junction;
  });
  for (const { stops } of lines.values())
    stops.sort((a, b) => a.distance - b.distance).forEach((stop, rank) => (stop.rank = rank));
  return junctions;
}

/** @type {(bytes: Uint8Array) => Record<string, any>} */
function readMetadata(bytes) {
  const fault = "its metadata is not a JSON object";
  const text = new TextDecoder().decode(bytes) || "{}";
  if (!text.startsWith("{")) throw damaged(fault);
  try {
    return JSON.parse(text);
  } catch {
    throw damaged(fault);
  }
}

/** @type {(view: DataView, start: number, count: number) => Float32Array} */
function readEntries(view, start, count) {
  const floats = new Float32Array(count * STRIDE).map((_, i) => view.getFloat32(start + 4 * i, true));
  let valid = floats.every(Number.isFinite);
  for (let row = 0; valid && row < count; row++)
    valid = Math.abs(norm(cross(vectorIn(floats, row, TANGENT), vectorIn(floats, row, UP))) - 1) < 0.01;
  if (!valid) throw damaged("an entry is not a valid frame");
  return floats;
}

export class Table {
  /** @type {Map<number, Line>} */
  #lines = new Map();

  /**
   * Throws an Error with the cause if the bytes are not a whole table. They are not needed afterwards.
   * @param {ArrayBuffer | ArrayBufferView} data
   */
  constructor(data) {
    const bytes = ArrayBuffer.isView(data)
      ? new Uint8Array(data.buffer, data.byteOffset, data.byteLength)
      : new Uint8Array(data);
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    /** @param {number} at */
    const word = (at) => view.getUint32(at, true);
    if (String.fromCharCode(...bytes.subarray(0, 8)) !== "BATTENTB") throw new Error("this is not a Batten table");
    if (bytes.length < 32) throw damaged("its size does not match its header");
    if (word(8) !== 1) throw new Error(`the table is version ${word(8)}, and this reader reads version 1`);
    const splineCount = word(12), sampleCount = word(20);
    const samplesAt = 32 + 160 * splineCount + 64 * word(16);
    const metadataAt = samplesAt + 64 * sampleCount;
    if (metadataAt + word(24) !== bytes.length) throw damaged("its size does not match its header");

    const metadata = readMetadata(bytes.subarray(metadataAt));
    /** @readonly @type {"+Y" | "+Z"} */
    this.upAxis = metadata.axes?.up === "+Z" ? "+Z" : "+Y";
    /** @readonly */ this.leftHanded = metadata.axes?.handedness === "left";
    /** @readonly */ this.unitsPerMetre = metadata.units?.length === "centimetre" ? 100 : 1;

    let used = 0;
    /** @readonly @type {readonly Spline[]} */
    this.splines = Array.from({ length: splineCount }, (_, i) => {
      const at = 32 + 160 * i;
      const offset = word(at + 136), count = word(at + 140), length = view.getFloat32(at + 144, true);
      used += count;
      if (offset + count > sampleCount || used > sampleCount || !Number.isFinite(length) || length < 0)
        throw damaged("a spline's range or length is impossible");
      const name = String(metadata.names?.[i] ?? "");
      const record = { id: word(at + 152), name, closed: (word(at + 148) & 1) !== 0, length };
      const floats = readEntries(view, samplesAt + 64 * offset, count);
      return new Spline(record, floats, this.leftHanded, metadata.splines?.[i], this.unitsPerMetre);
    });
    for (const spline of this.splines) this.#lines.set(spline.id, { spline, stops: [] });
    /** @readonly @type {readonly Junction[]} */
    this.junctions = readJunctions(metadata.junctions, this.#lines);
  }

  /**
   * The first spline with this name, if any.
   * @param {string} name
   */
  find(name) {
    return this.splines.find((spline) => spline.name === name);
  }

  /**
   * The spline with this id, if any.
   * @param {number} id
   */
  findId(id) {
    return this.#lines.get(id)?.spline;
  }

  /**
   * The shortest way between two places, or null if there is none. Splines run both ways, and a route never doubles
   * back at a switch. Throws a RangeError if the table has no such spline.
   * @param {Spline | number} fromSpline A spline, or its id.
   * @param {number} fromDistance
   * @param {Spline | number} toSpline
   * @param {number} toDistance
   */
  route(fromSpline, fromDistance, toSpline, toDistance) {
    const [from, to] = [fromSpline, toSpline].map((given) => {
      const line = this.#lines.get(given instanceof Spline ? given.id : given);
      if (!line) throw new RangeError(`${JSON.stringify(given)} is neither a spline of the table nor the id of one`);
      return line;
    });
    return findRoute(from, within(from.spline, fromDistance), to, within(to.spline, toDistance));
  }
}
